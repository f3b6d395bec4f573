/** A rise of less than this share is noise. */
const TOLERANCE = 0.01;

function middleOf(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

/**
 * Tells a leak from memory that has only taken a step. The first quarter of a series is its warm-up. A step lifts one
 * of the other three over the one before it, and a leak lifts each.
 */
export function keepsGrowing(series: number[]): boolean {
  const size = Math.floor(series.length / 4);
  const [first = 0, second = 0, third = 0] = [3, 2, 1].map((back) =>
    middleOf(series.slice(-back * size).slice(0, size)),
  );
  return second > first * (1 + TOLERANCE) && third > second * (1 + TOLERANCE);
}
