import type { Range } from "../generated";

export type Scale = Pick<Range, "min" | "max" | "notch" | "log" | "whole">;

/** Returns how far along its track a value lies, from 0 to 1. */
export function shareOf(range: Scale, value: number): number {
  const { min, max } = range;
  const share = range.log ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
  return Math.min(Math.max(share, 0), 1);
}

/** Returns the round value nearest to a place on the track. */
export function valueAt(range: Scale, share: number): number {
  const { min, max } = range;
  return nudge(range, range.log ? Number((min * (max / min) ** share).toPrecision(2)) : min + (max - min) * share, 0);
}

/** Moves a value by whole notches, and keeps it in range. */
export function nudge(range: Scale, value: number, notches: number): number {
  const round = notches > 0 ? Math.floor : notches < 0 ? Math.ceil : Math.round;
  const next = (round(Number((value / range.notch).toFixed(6))) + notches) * range.notch;
  return Math.min(Math.max(Number(next.toFixed(6)), range.min), range.max);
}
