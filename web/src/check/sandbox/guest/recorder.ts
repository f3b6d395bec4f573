import { Status } from "../protocol";
import type { Browser } from "./browser";

/** No loop that a player would sit through runs this many steps at once. */
const MOST_STEPS = 20_000;

/** Notes the steps and draws of each turn, and makes the steps cost time. */
export class Recorder {
  lag = 0;
  /** Anything but `more` ends the run. */
  status: number = Status.more;
  allSteps = 0;
  validSteps = 0;
  private numbers: number[] = [];
  private steps = 0;
  private sum = 0;
  private last = 0;
  private drew = 0;
  private alpha = 0;

  constructor(
    private readonly browser: Browser,
    private readonly hangMs: number,
  ) {}

  step(dt: number): void {
    if (this.steps >= MOST_STEPS) {
      this.status = Status.endless;
      throw new RangeError("too many steps");
    }
    this.steps++;
    this.allSteps++;
    if (dt >= 0) this.validSteps++;
    this.sum += dt;
    this.last = dt;
    this.browser.now += this.lag;
  }

  draw(alpha: number): void {
    this.drew = 1;
    this.alpha = alpha;
  }

  /** Ends a turn. The numbers are those of Go's check.Turn. */
  close(): void {
    if (this.steps === 0 && this.drew === 0) return;
    const { browser, steps, lag } = this;
    const { turnAt } = browser;
    this.numbers.push(
      turnAt,
      browser.away(turnAt),
      +browser.inTimer,
      steps,
      this.sum,
      this.last,
      this.drew,
      this.alpha,
      lag,
    );
    if (steps * lag > this.hangMs) this.status = Status.hung;
    this.steps = this.sum = this.last = this.drew = this.alpha = 0;
  }

  /** Returns the turns since the last time, and then the lab time. */
  take(): ArrayBuffer {
    this.close();
    const { buffer } = new Float64Array([...this.numbers, this.browser.now - this.browser.away()]);
    this.numbers = [];
    return buffer;
  }
}
