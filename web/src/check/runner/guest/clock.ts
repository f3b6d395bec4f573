// A browser's event loop, on a virtual clock. Frames follow the rule of Go's lane.Modelled.

import type { Machine } from "../../../common/generated";

export type Callback = (...args: unknown[]) => unknown;
export type Cause = "frame" | "timer" | "event";

interface Timer {
  callback: Callback;
  args: unknown[];
  due: number;
  delay: number;
  repeats: boolean;
  /** How many timers in a row have led to this one. */
  depth: number;
}

/** What happens to a game from outside. `due` is a lab time. */
export interface Events {
  readonly due: number;
  deliver(): void;
}

/** The age of the page when the first frame begins. */
export const AGE_MS = 3000;
/** A frame's timestamp is when it began, which is usually before the scripts have finished loading. */
const LOADING_MS = 3;
const HIDDEN_TIMERS_MS = 1000;
/** Browsers give a chain of timers at least 4 ms each, from the seventh on. */
const [FREE_TIMERS, LEAST_DELAY_MS] = [6, 4];
/** Sums of floats must not make work that exactly fills a refresh miss it. */
const ROUNDING_MS = 1e-6;
/** Code that reads the clock this often in one turn is waiting for it, so each further reading takes time. */
const [FREE_READINGS, READING_MS] = [5000, 0.01];

/** A long job, such as making music, reads the clock to know when to pause. So this many calls and rounds take time. */
const [FREE_WORK, WORK_MS] = [2000, 2e-5];

/** Its times are in milliseconds since the first frame. */
export class Clock {
  now = LOADING_MS;
  onVisibility = (): void => {};

  private readonly timers = new Map<number, Timer>();
  private waiting = new Map<number, Callback>();
  /** The callbacks that the present frame has still to call. */
  private calling = new Map<number, Callback>();
  private ids = 0;
  private depth = 0;
  private readings = 0;
  private worked = 0;
  private frames = 0;
  private periods = 0;
  /** The sum of the extras and of the hidden time, which both hold the display back. */
  private offset = 0;
  /** From here to the next frame the device is busy with other things, and timers wait. */
  private busyFrom = 0;
  private inFrame = false;
  private hiddenAt: number | undefined;
  private absences = 0;

  /** Every call of the game's code goes through `turn`. For a frame, `at` is its refresh. */
  constructor(
    private readonly machine: Machine,
    private readonly turn: (cause: Cause, at: number, call: () => void) => void,
    private readonly guard = { work: 0 },
  ) {}

  get hidden(): boolean {
    return this.hiddenAt !== undefined;
  }

  /** How long the tab has been hidden, in all, by the given time. */
  away(by = this.now): number {
    return this.absences * this.machine.hidden + (this.hiddenAt === undefined ? 0 : by - this.hiddenAt);
  }

  get framesWanted(): number {
    return this.waiting.size + this.calling.size;
  }

  get pending(): number {
    return this.timers.size + this.framesWanted;
  }

  /** Returns what `performance.now()` gives. */
  read(): number {
    if (++this.readings > FREE_READINGS) this.now += READING_MS;
    const work = this.guard.work - this.worked;
    if (work > FREE_WORK && !this.inFrame && this.readings > 2) this.now += work * WORK_MS;
    this.worked = this.guard.work;
    return this.stamp(this.now);
  }

  private stamp(at: number): number {
    const { grain } = this.machine;
    return AGE_MS + (grain ? Math.floor(at / grain + ROUNDING_MS) * grain : at);
  }

  requestFrame(callback: Callback): number {
    if (typeof callback !== "function") throw new TypeError("requestAnimationFrame must be given a function");
    this.waiting.set(++this.ids, callback);
    return this.ids;
  }

  cancelFrame(id: number): void {
    this.waiting.delete(id);
    this.calling.delete(id);
  }

  setTimer(callback: Callback, ms: unknown, args: unknown[], repeats: boolean): number {
    const timer = { callback, args, due: this.now, delay: Math.max(Number(ms) | 0, 0), repeats, depth: this.depth };
    this.postpone(timer);
    this.timers.set(++this.ids, timer);
    return this.ids;
  }

  clearTimer(id: number): void {
    this.timers.delete(Number(id));
  }

  private postpone(timer: Timer): void {
    timer.due = Math.max(timer.due + Math.max(timer.delay, ++timer.depth > FREE_TIMERS ? LEAST_DELAY_MS : 0), this.now);
  }

  private refresh(periods = this.periods): number {
    return this.offset + (periods * 1000) / this.machine.hz;
  }

  /** Makes the next call that is due by a lab time, and returns false if there is none. */
  next(until: number, events: Events): boolean {
    for (;;) {
      if (this.callFrame()) return true;
      if (this.inFrame && this.endFrame()) return true;
      if (this.callBetweenFrames(until, events)) return true;
      if (this.hiddenAt !== undefined) return this.show(this.hiddenAt);
      if (Math.max(this.refresh(), this.now) - this.away() > until) return false;
      while (this.refresh(this.periods + 1) <= this.now) this.periods++;
      this.now = Math.max(this.now, this.refresh());
      [this.calling, this.waiting, this.inFrame] = [this.waiting, this.calling, true];
    }
  }

  private call(cause: Cause, at: number, depth: number, call: () => void): true {
    [this.depth, this.readings] = [depth, 0];
    this.turn(cause, at, call);
    return true;
  }

  private callFrame(): boolean {
    for (const [id, callback] of this.calling) {
      this.calling.delete(id);
      return this.call("frame", this.refresh(), 0, () => callback(this.stamp(this.refresh())));
    }
    return false;
  }

  /** Finds the next frame, and returns true if the tab is hidden first. */
  private endFrame(): boolean {
    const { extras, shown, hidden } = this.machine;
    const extra = extras[this.frames++ % extras.length] ?? 0;
    this.inFrame = false;
    do this.periods++;
    while (this.refresh() < this.now - ROUNDING_MS);
    this.busyFrom = this.refresh() + Math.min(extra, 0);
    this.offset += extra;
    if (!hidden || this.now - this.away() < shown * (this.absences + 1)) return false;
    this.hiddenAt = this.now;
    this.offset += hidden;
    this.busyFrom += hidden;
    return this.call("event", this.now, 0, this.onVisibility);
  }

  private show(hiddenAt: number): true {
    this.now = Math.max(this.now, hiddenAt + this.machine.hidden);
    this.hiddenAt = undefined;
    this.absences++;
    return this.call("event", this.now, 0, this.onVisibility);
  }

  private callBetweenFrames(until: number, events: Events): boolean {
    let first: [number, Timer] | undefined;
    for (const entry of this.timers) if (!first || entry[1].due < first[1].due) first = entry;
    const due = first?.[1].due ?? Infinity;
    if (this.hiddenAt !== undefined) {
      const at = Math.max(Math.ceil(Math.max(due, this.hiddenAt) / HIDDEN_TIMERS_MS) * HIDDEN_TIMERS_MS, this.now);
      return first !== undefined && at < this.hiddenAt + this.machine.hidden && this.callTimer(first, at);
    }
    const eventDue = events.due + this.away();
    // A player's input waits through a long frame, and is never left behind by one.
    if (eventDue <= Math.min(due, Math.max(this.busyFrom, this.now)) && events.due <= until) {
      this.now = Math.max(eventDue, this.now);
      return this.call("event", this.now, 0, () => events.deliver());
    }
    const at = Math.max(due, this.now);
    return (
      first !== undefined &&
      at <= Math.min(this.busyFrom + ROUNDING_MS, until + this.away()) &&
      this.callTimer(first, at)
    );
  }

  private callTimer([id, timer]: [number, Timer], at: number): true {
    const { callback, args, depth } = timer;
    this.now = at;
    if (!timer.repeats) this.timers.delete(id);
    else if (timer.due + timer.delay > at) this.postpone(timer);
    else this.postpone(Object.assign(timer, { due: at }));
    // Old games give a timer their code as text.
    const run = (): unknown => (typeof callback === "function" ? callback : Function(callback)).apply(globalThis, args);
    return this.call("timer", at, depth, run);
  }
}
