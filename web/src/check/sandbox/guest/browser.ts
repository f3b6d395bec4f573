// A browser's event loop, on a virtual clock. Frames follow the rule of Go's lane.Modelled.

import type { Machine } from "../../../common/generated";

type Callback = (...args: unknown[]) => unknown;

interface Timer {
  callback: Callback;
  args: unknown[];
  due: number;
  delay: number;
  repeats: boolean;
  /** How many timers in a row have led to this one. */
  depth: number;
}

/** The age of the page when the code starts. */
export const AGE_MS = 3000;
const HIDDEN_TIMERS_MS = 1000;
/** Sums of floats must not make work that exactly fills a refresh miss it. */
const ROUNDING_MS = 1e-6;

/** Whether code takes the frame's timestamp is clear after this many turns. */
const FIRST_TURNS = 40;

/** A function's length leaves out the parameters that have defaults. */
export function takesArguments(callback: Callback): boolean {
  return callback.length > 0 || !/^[^(]*\(\s*\)/.test(String(callback));
}

/** Its times are in milliseconds since the code started. */
export class Browser {
  now = 0;
  /** When the present turn began. For a frame, that is its refresh. */
  turnAt = 0;
  turns = 0;
  inTimer = false;
  /** Counts the requests for frames and timers, and the readings of the clock. */
  requests = 0;
  readings = 0;
  badDelay = false;
  onVisibility = (): void => {};

  private readonly timers = new Map<number, Timer>();
  private waiting = new Map<number, Callback>();
  /** The callbacks that the present frame has still to call. */
  private calling = new Map<number, Callback>();
  private ids = 0;
  private depth = 0;
  private frames = 0;
  private periods = 0;
  /** The sum of the extras and of the hidden time, which both hold the display back. */
  private offset = 0;
  /** From here to the next frame the device is busy with other things, and timers wait. */
  private busyFrom = 0;
  private inFrame = false;
  private hiddenAt: number | undefined;
  private absences = 0;

  constructor(private readonly machine: Machine) {}

  get hidden(): boolean {
    return this.hiddenAt !== undefined;
  }

  /** How long the tab has been hidden, in all, by the given time. */
  away(by = this.now): number {
    return this.absences * this.machine.hidden + (this.hiddenAt === undefined ? 0 : by - this.hiddenAt);
  }

  get pending(): number {
    return this.timers.size + this.waiting.size + this.calling.size;
  }

  read(at = this.now): number {
    const { grain } = this.machine;
    this.readings++;
    return AGE_MS + (grain ? Math.floor(at / grain + ROUNDING_MS) * grain : at);
  }

  requestFrame(callback: Callback): number {
    if (typeof callback !== "function") throw new TypeError("requestAnimationFrame must be given a function");
    this.requests++;
    this.waiting.set(++this.ids, callback);
    return this.ids;
  }

  cancelFrame(id: number): void {
    this.waiting.delete(id);
    this.calling.delete(id);
  }

  setTimer(callback: Callback, ms: unknown, args: unknown[], repeats: boolean): number {
    const timer = { callback, args, due: this.now, delay: Math.max(Number(ms) | 0, 0), repeats, depth: this.depth };
    this.requests++;
    this.badDelay ||= ms !== undefined && Number.isNaN(Number(ms));
    this.postpone(timer);
    this.timers.set(++this.ids, timer);
    return this.ids;
  }

  clearTimer(id: number): void {
    this.timers.delete(id);
  }

  /** Browsers give a chain of timers at least 4 ms each, from the sixth on. */
  private postpone(timer: Timer): void {
    timer.due = Math.max(timer.due + Math.max(timer.delay, ++timer.depth > 5 ? 4 : 0), this.now);
  }

  private refresh(periods = this.periods): number {
    return this.offset + (periods * 1000) / this.machine.hz;
  }

  /** Makes the next call that is due by a lab time, and returns false if there is none. */
  next(until: number): boolean {
    for (;;) {
      if (this.callFrame()) return true;
      if (this.inFrame && this.endFrame()) return true;
      if (this.callTimer()) return true;
      if (this.hiddenAt !== undefined) return this.show(this.hiddenAt);
      if (Math.max(this.refresh(), this.now) - this.away() > until) return false;
      while (this.refresh(this.periods + 1) <= this.now) this.periods++;
      this.now = Math.max(this.now, this.refresh());
      [this.calling, this.waiting, this.inFrame] = [this.waiting, this.calling, true];
    }
  }

  private begin(at: number, depth: number): void {
    [this.turnAt, this.depth, this.inTimer] = [at, depth, depth > 0];
    this.turns++;
  }

  private callFrame(): boolean {
    for (const [id, callback] of this.calling) {
      this.calling.delete(id);
      this.begin(this.refresh(), 0);
      const stamp = this.read(this.turnAt);
      if (this.turns > FIRST_TURNS || !takesArguments(callback)) this.readings--;
      callback(stamp);
      return true;
    }
    return false;
  }

  /** Finds the next frame, and returns true if the tab is hidden first. */
  private endFrame(): boolean {
    const { extras, shown, hidden } = this.machine;
    this.inFrame = false;
    do this.periods++;
    while (this.refresh() < this.now - ROUNDING_MS);
    this.busyFrom = this.refresh();
    this.offset += extras[this.frames++ % extras.length] ?? 0;
    if (!hidden || this.now - this.away() < shown * (this.absences + 1)) return false;
    this.hiddenAt = this.now;
    this.offset += hidden;
    this.busyFrom += hidden;
    this.begin(this.now, 0);
    this.onVisibility();
    return true;
  }

  private show(hiddenAt: number): true {
    this.now = Math.max(this.now, hiddenAt + this.machine.hidden);
    this.hiddenAt = undefined;
    this.absences++;
    this.begin(this.now, 0);
    this.onVisibility();
    return true;
  }

  private callTimer(): boolean {
    let first: [number, Timer] | undefined;
    for (const entry of this.timers) if (!first || entry[1].due < first[1].due) first = entry;
    if (!first) return false;
    const [id, timer] = first;
    let at = Math.max(timer.due, this.now);
    if (this.hiddenAt !== undefined) {
      at = Math.max(Math.ceil(Math.max(timer.due, this.hiddenAt) / HIDDEN_TIMERS_MS) * HIDDEN_TIMERS_MS, at);
      if (at >= this.hiddenAt + this.machine.hidden) return false;
    } else if (at > this.busyFrom + ROUNDING_MS) {
      return false;
    }
    this.now = at;
    this.begin(at, timer.depth);
    if (!timer.repeats) this.timers.delete(id);
    else if (timer.due + timer.delay > at) this.postpone(timer);
    else this.postpone(Object.assign(timer, { due: at }));
    // Old games give a timer their code as text.
    (typeof timer.callback === "function" ? timer.callback : Function(timer.callback))(...timer.args);
    return true;
  }
}
