/** A change has to last this long before it is worth interrupting a listener for. */
const SETTLE_MS = 500;

/** Tells a value that has come to stay from one that flickers. */
export class Settling {
  private latest?: string;
  private since = 0;

  /** Takes the present value. In a pause nothing flickers, and no later look may come. */
  hasSettled(value: string, paused: boolean): boolean {
    const now = performance.now();
    if (value !== this.latest) [this.latest, this.since] = [value, now];
    return paused || now - this.since >= SETTLE_MS;
  }
}
