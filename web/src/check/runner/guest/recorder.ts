// Notes what happens in each turn, as the numbers that Go's trace.Read takes.

import type { Plan } from "../../../common/generated";
import type { Cause, Clock } from "./clock";

/** No loop that a player would sit through runs this many steps at once. */
const MOST_STEPS = 20_000;
const NUMBERS = 4;

/** What a turn drew, and how many random numbers it took. */
export interface Drawn {
  drew: boolean;
  picture: number;
  marks: number;
  chances: number;
}

export class Recorder {
  /** What a step costs, in ms. */
  lag = 0;
  /** Set once a frame has cost too much to wait for. */
  hung = false;
  /** The number of the key that was pressed in this turn. */
  press = 0;
  /** Whether each point has run, and whether its numbers are wanted. */
  readonly ran: Uint8Array;
  readonly wanted: Uint8Array;
  /** For each point in this turn: a count, and three numbers. */
  private readonly samples: Float64Array;
  private touched: number[] = [];
  private numbers: number[] = [];
  private turn = { cause: "event" as Cause, at: 0, steps: 0, sum: 0, last: 0, drew: false, alpha: 0 };
  private total: number | undefined;
  private alpha = 0;

  constructor(
    private readonly clock: Clock,
    private readonly plan: Plan,
    private readonly hangMs: number,
    points: number,
    watch: number[],
    private readonly endless: () => never,
  ) {
    [this.ran, this.wanted] = [new Uint8Array(points), new Uint8Array(points)];
    this.samples = new Float64Array(points * NUMBERS);
    for (const point of [...watch, plan.step, plan.draw, plan.alpha]) this.wanted[point] = 1;
  }

  /** Returns whether a point has run in this turn. */
  has(point: number): boolean {
    return this.samples[point * NUMBERS] !== 0;
  }

  /** Counts a run of a point. Its numbers are those of the turn's first. */
  pass(point: number, a: number, b: number, c: number): void {
    const { plan } = this;
    if (this.has(point)) this.add(point, 0, 0, 0);
    else this.add(point, a, b, c);
    if (point === plan.step) this.step([a, b, c][plan.slot] ?? 0);
    if (point === plan.alpha) this.alpha = [a, b, c][plan.alphaSlot] ?? 0;
    if (point === plan.draw) [this.turn.drew, this.turn.alpha] = [true, this.alpha];
  }

  /** Counts a run of a point, and adds to its numbers. */
  add(point: number, a: number, b: number, c: number): void {
    const { samples } = this;
    const at = point * NUMBERS;
    if (samples[at] === 0) this.touched.push(point);
    samples[at] = (samples[at] as number) + 1;
    samples[at + 1] = (samples[at + 1] as number) + a;
    samples[at + 2] = (samples[at + 2] as number) + b;
    samples[at + 3] = (samples[at + 3] as number) + c;
  }

  private step(given: number): void {
    const { turn, total } = this;
    if (++turn.steps > MOST_STEPS) this.endless();
    turn.last = this.plan.counts ? given - (total ?? given) || 0 : given;
    // A function that is given the time starts its own clock, so a first call with none, or with 0, says nothing.
    if (given > 0) this.total = given;
    turn.sum += turn.last;
    this.clock.now += this.lag;
  }

  /** Ends a turn, and begins the next. A frame is kept even if nothing happened in it. */
  next(cause: Cause, at: number, { drew, picture, marks, chances }: Drawn): void {
    const { turn, touched, samples, numbers, lag } = this;
    if (turn.cause === "frame" || touched.length > 0 || drew || this.press) {
      const { steps, sum, last } = turn;
      const [timer, event] = [+(turn.cause === "timer"), +(turn.cause === "event")];
      numbers.push(turn.at, this.clock.away(turn.at), timer, event, steps, sum, last, +(drew || turn.drew));
      numbers.push(turn.drew ? turn.alpha : this.alpha, lag, this.press, picture, marks, chances, touched.length);
      for (const point of touched) {
        numbers.push(point);
        for (let n = point * NUMBERS; n < (point + 1) * NUMBERS; n++) {
          numbers.push(samples[n] as number);
          samples[n] = 0;
        }
      }
      this.hung ||= steps * lag > this.hangMs;
    }
    [this.touched, this.press] = [[], 0];
    this.turn = { cause, at, steps: 0, sum: 0, last: 0, drew: false, alpha: 0 };
  }

  /** Returns the turns that have ended since the last time. */
  take(): Float64Array<ArrayBuffer> {
    return new Float64Array(this.numbers.splice(0));
  }
}
