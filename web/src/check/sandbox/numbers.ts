// Says what the numbers that a function is given stand for, by how they change over uneven frames.

import { ARGUMENTS, type Seen } from "./protocol";

/** One of a function's numbers, in each call. */
interface Series {
  index: number;
  values: number[];
  /** The change in each since the call before, and the time between those calls. */
  rises: number[];
  gaps: number[];
}

export interface Time {
  index: number;
  constant: boolean;
  /** Set for a running total, such as a timestamp. */
  counts: boolean;
  /** Set if it adds up to about the time that passed, in some unit. */
  plausible: boolean;
  /** Set if it is each frame's own time. */
  follows: boolean;
}

const most = (flags: boolean[]): boolean => flags.filter(Boolean).length >= 0.8 * flags.length;
const sum = (list: number[]): number => list.reduce((total, n) => total + n, 0);
const isConstant = (values: number[]): boolean => values.every((value) => Math.abs(value - (values[0] ?? 0)) < 1e-9);

function seriesOf({ samples }: Seen): Series[] {
  return Array.from({ length: ARGUMENTS + 2 }, (_, index) => {
    // A first call is often given no time, or all the time since the page opened.
    const given = samples.slice(samples.length > 8 ? 3 : 0).filter((sample) => sample[index + 2] !== null);
    const values = given.map((sample) => Number(sample[index + 2]));
    const change = (list: number[]): number[] => list.slice(1).map((value, n) => value - (list[n] ?? 0));
    return { index, values, rises: change(values), gaps: change(given.map(([, at]) => at)) };
  }).filter(({ values }) => values.length > samples.length / 2);
}

/** Reports whether amounts are in proportion to times, as far as a clock of whole milliseconds can tell. */
function follows(amounts: number[], gaps: number[]): boolean {
  const ratios = amounts.map((amount, n) => amount / (gaps[n] ?? 0)).sort((a, b) => a - b);
  const ratio = ratios[ratios.length >> 1] ?? 0;
  return ratio > 0 && most(amounts.map((amount, n) => Math.abs(amount / ratio - (gaps[n] ?? 0)) <= 1.5));
}

/** Reports whether amounts add up to the time that passed, in seconds or milliseconds, as a rounded or smoothed dt does. */
function addsUp(amounts: number[], gaps: number[]): boolean {
  return [1, 1000].some((unit) => Math.abs((unit * sum(amounts)) / sum(gaps) - 1) < 0.03);
}

function isCounter({ rises }: Series): boolean {
  return rises.length > 0 && rises.every((rise) => rise === 1);
}

/** Returns the number that is likeliest to be dt. */
export function timeIn(seen: Seen): Time | undefined {
  const times = seriesOf(seen)
    .filter((series) => series.index <= ARGUMENTS && !isCounter(series))
    .map(({ index, values, rises, gaps }): Time => {
      const counts = rises.length > 2 && rises.every((rise) => rise >= 0) && most(rises.map((rise) => rise > 0));
      const amounts = counts ? rises : values.slice(1);
      const perSecond = (1000 * sum(amounts)) / sum(gaps);
      const near = (unit: number, factor: number): boolean => perSecond > unit / factor && perSecond < unit * factor;
      const constant = isConstant(amounts);
      return {
        index,
        constant,
        counts,
        follows: follows(amounts, gaps),
        plausible: near(1, 3) || near(1000, 3) || (near(60, 2) && (!constant || amounts[0] === 1)),
      };
    });
  const worth = ({ plausible, counts }: Time): number => (plausible ? 2 : 0) + (counts ? 0 : 1);
  return times.sort((a, b) => worth(b) - worth(a))[0];
}

/** Returns the index of the number that is likeliest to be alpha: one that is not a time, a count or a constant. */
export function alphaIn(seen: Seen, insist: boolean): number | undefined {
  const all = seriesOf(seen).filter(({ index }) => index !== ARGUMENTS);
  const unexplained = all.filter((series) => {
    const { values, rises, gaps } = series;
    const isTimestamp = follows(rises, gaps) && rises.every((rise) => rise >= 0);
    const isDt = follows(values.slice(1), gaps) || addsUp(values.slice(1), gaps);
    return !isConstant(values) && !isCounter(series) && !isDt && !isTimestamp;
  });
  const fraction = unexplained.findLast(({ values }) => most(values.map((value) => value >= 0 && value <= 1)));
  const argument = (list: Series[]): Series | undefined => list.findLast(({ index }) => index < ARGUMENTS);
  return (fraction ?? argument(unexplained) ?? unexplained[0] ?? (insist ? argument(all) : undefined))?.index;
}

/** Reports whether some turns call it more often than others. */
export function isCalledUnevenly({ samples }: Seen): boolean {
  const spacing = samples.slice(1).map(([turn], n) => turn - (samples[n]?.[0] ?? 0));
  return !most(spacing.map((each) => each === spacing[spacing.length >> 1]));
}
