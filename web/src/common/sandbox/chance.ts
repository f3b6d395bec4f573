/**
 * Math.random, with a stream for each place that calls it. With one stream, a display that draws more numbers for its
 * sparks would get another level.
 */
export class Chance {
  /** The stream for the next number. Libraries share the first. */
  stream = 0;
  /** Counts the numbers that have been drawn. */
  drawn = 0;
  private readonly states = new Map<number, number>();

  next(): number {
    const state = ((this.states.get(this.stream) ?? Math.imul(this.stream, 0x2545f491)) + 0x9e3779b9) | 0;
    this.states.set(this.stream, state);
    this.stream = 0;
    this.drawn++;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
  }
}
