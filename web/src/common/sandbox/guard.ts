import { nextTask, realNow } from "./patch";

/** How long code may run without giving the browser a turn. */
const LONGEST_MS = 3000;
/** The most that one look at the clock adds to that. A longer gap may be a tab that was frozen. */
const LONGEST_GAP_MS = 200;
/** The calls and rounds between two looks: few while each is slow, and many while they are quick. */
const [FEW, MANY] = [4, 256];

/** Ends an endless loop. Firefox and WebKit run the frame on the page's own thread, so the page could not. */
export class Guard {
  /** Counts the calls and rounds. */
  work = 0;
  private fuel = 0;
  private between = FEW;
  private spent = 0;
  private lookedAt: number | undefined;

  /** `stop` must throw. It is told whether a loop was running, or only calls. */
  constructor(
    private readonly stop: (inLoop: boolean) => never,
    private readonly now = realNow,
  ) {}

  /** Says that the code has returned. */
  rest(): void {
    this.spent = 0;
  }

  /** Is called for each call of a function, and each round of a loop. */
  pass(inLoop: boolean): void {
    this.work++;
    if (--this.fuel < 0) this.look(inLoop);
  }

  private look(inLoop: boolean): void {
    const now = this.now();
    const gap = now - (this.lookedAt ?? now);
    if (this.lookedAt === undefined) {
      void nextTask().then(() => {
        [this.spent, this.lookedAt] = [0, undefined];
      });
    }
    this.lookedAt = now;
    this.spent += Math.min(gap, LONGEST_GAP_MS);
    this.between = gap > 2 ? FEW : Math.min(2 * this.between, MANY);
    if (this.spent <= LONGEST_MS) this.fuel = this.between;
    // A loop is the better place to name, so calls wait a moment for one to come round.
    else if (inLoop || this.spent > LONGEST_MS + LONGEST_GAP_MS) this.stop(inLoop);
  }
}
