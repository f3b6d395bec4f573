/** The first and last frame in view, counted from 1. */
export type Span = readonly [first: number, last: number];

/** The closest zoom still shows a frame among its neighbours. */
const NARROWEST = 10;

/** Returns the span of about this middle and width that lies within `frames` frames. */
export function spanAround(middle: number, width: number, frames: number): Span {
  const fitted = Math.min(Math.max(Math.round(width), NARROWEST), frames - 1);
  const first = Math.min(Math.max(Math.round(middle - fitted / 2), 1), frames - fitted);
  return [first, first + fitted];
}

/** Returns a span scaled about its middle, and moved by a share of its width. */
export function adjust([first, last]: Span, scale: number, move: number, frames: number): Span {
  const width = last - first;
  return spanAround(first + width * (0.5 + move), width * scale, frames);
}
