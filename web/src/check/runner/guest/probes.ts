// What rewritten code calls. prepare/watch.ts writes those calls. None of them changes what the code computes.

import type { Chance } from "../../../common/sandbox/chance";
import type { Guard } from "../../../common/sandbox/guard";
import type { Recorder } from "./recorder";

/** Reads an argument as a number. An object may carry a frame's time. */
function numberIn(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value !== "object" || value === null) return Number.NaN;
  const { dt, delta, deltaTime } = value as Record<string, unknown>;
  const time = dt ?? delta ?? deltaTime;
  return typeof time === "number" ? time : Number.NaN;
}

/** A DOM game keeps its positions as text, such as "12px". */
function amountIn(value: unknown): number {
  if (typeof value === "function") return 0; // a stand-in
  if (typeof value === "number") return value;
  return typeof value === "string" && value.length < 40 ? Number.parseFloat(value) : Number.NaN;
}

/** Returns one number that changes whenever a vector does, or where something stands or faces, or what drives it. */
function poseOf(thing: unknown): number {
  const sum = (part: unknown): number => {
    const { x, y, z = 0, w = 0 } = Object(part);
    return typeof part === "number" ? part : typeof x === "number" ? x + 1.37 * y + 1.91 * z + 2.3 * w : Number.NaN;
  };
  const { position, pos, rotation, angle, force, velocity, vel } = Object(thing);
  const parts = [rotation ?? angle, force, velocity ?? vel];
  return parts.reduce((pose, part, n) => pose + (3.1 - 0.9 * n) * (sum(part) || 0), sum(position ?? pos ?? thing));
}

export class Probes {
  /** The first point that turned a number into NaN. */
  spoilt = -1;
  /** Counts the vectors' methods that are under way. What they change is put down to the line that called them. */
  within = 0;
  private readonly objects: unknown[] = [];
  private readonly parts: Float64Array;

  /** `location` takes the place of the real one, where code would leave the page with it. */
  constructor(
    private readonly recorder: Recorder,
    private readonly guard: Guard,
    private readonly chance: Chance,
    readonly location: object,
    readonly load: (address: unknown, from: string) => Promise<unknown>,
    readonly standIn: (name: string) => unknown,
  ) {
    this.parts = new Float64Array(recorder.ran.length);
  }

  /** A loop goes round. */
  round(): void {
    this.guard.pass(true);
  }

  /** A function is called. A list of things that each step is one step, so only a turn's first `object` counts. */
  call(point: number, object?: unknown, a?: unknown, b?: unknown, c?: unknown): void {
    const { recorder } = this;
    this.guard.pass(false);
    recorder.ran[point] = 1;
    if (!recorder.wanted[point]) return;
    if (!recorder.has(point)) this.objects[point] = object;
    if (this.objects[point] === object) recorder.pass(point, numberIn(a), numberIn(b), numberIn(c));
  }

  /** A value is worked out, or a place is reached. */
  value<T>(point: number, value?: T): T | undefined {
    const { recorder } = this;
    recorder.ran[point] = 1;
    if (recorder.wanted[point])
      recorder.pass(point, typeof value === "number" ? value : Number.NaN, Number.NaN, Number.NaN);
    return value;
  }

  /** The next change closes a share of this gap, or is this far from `base` before it is rounded. */
  part<T>(point: number, value: T, base: unknown = 0): T {
    this.parts[point] = Math.abs(amountIn(value) - amountIn(base)) || 0;
    return value;
  }

  /** A line changes something by what it was before. */
  change<T>(point: number, before: unknown, result: T, after: unknown): T {
    const { recorder } = this;
    // A line that has only ever added nothing has shown nothing.
    if (after !== before || typeof after !== "number") recorder.ran[point] = 1;
    if (typeof after === "number" && Number.isNaN(after) && this.spoilt < 0 && Number.isFinite(before))
      this.spoilt = point;
    if (!recorder.wanted[point] || this.within > 0) return result;
    const from = amountIn(before);
    const size = Math.abs(amountIn(after) - from);
    if (Number.isFinite(size)) recorder.add(point, size, from, this.parts[point] as number);
    return result;
  }

  /** These two go round the call of a method that may change its own object. */
  pose(thing: unknown): number {
    const pose = poseOf(thing);
    if (!Number.isNaN(pose)) this.within++;
    return pose;
  }

  posed<T>(point: number, before: number, result: T, thing: unknown): T {
    if (Number.isNaN(before)) return this.change(point, before, result, before);
    this.within--;
    return this.change(point, before, result, poseOf(thing));
  }

  /** A chance is taken, or a library is told to step by some time. `from` is 1 for a chance that is given as its opposite. */
  amount<T>(point: number, value: T, from = 0): T {
    return this.change(point, from, value, value);
  }

  /** The next random number is for this place. */
  stream(place: number): void {
    this.chance.stream = place;
  }
}
