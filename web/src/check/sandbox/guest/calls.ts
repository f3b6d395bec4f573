// The pasted code is rewritten to make its calls through these.

import { ARGUMENTS, type Hook, type Seen } from "../protocol";
import type { Browser } from "./browser";
import type { Recorder } from "./recorder";
import { counted } from "./stand-ins";

type Callback = (...args: unknown[]) => unknown;
type Peek = (() => unknown) | undefined;

/** Returns what to call in place of the function with that number. `peeks` read its object, its dt and its alpha. */
export type Through = (id: number, real: Callback, ...peeks: Peek[]) => Callback;

const MOST_SAMPLES = 300;

function look(peek: Peek): unknown {
  try {
    return peek?.();
  } catch {
    return undefined;
  }
}

/** Returns one of a call's numbers, or undefined if that is no number. */
function numberAt(index: number, args: unknown[], peeks: Peek[]): number | undefined {
  let value = index < ARGUMENTS ? args[index] : look(peeks[index - ARGUMENTS + 1]);
  if (typeof value === "object" && value !== null) {
    const times = value as Record<string, unknown>;
    value = times.dt ?? times.delta ?? times.deltaTime ?? times.deltaMs;
  }
  return typeof value === "number" ? value : undefined;
}

/** A call that is not made gives back the state that it was given. */
function attempt(real: Callback, args: unknown[]): unknown {
  try {
    return real(...args);
  } catch {
    return args[0];
  }
}

/** Returns a test for the first object that a function was called on. A list of things that each step is one step. */
function firstObjects(): (id: number, peek: Peek) => boolean {
  const firsts = new Map<number, unknown>();
  return (id, peek) => {
    if (!peek) return true;
    const object = look(peek);
    if (!firsts.has(id)) firsts.set(id, object);
    return firsts.get(id) === object;
  };
}

/** Makes every call, and notes what it does. */
export function watching(browser: Browser, seen: Seen[], stack: number[], shunned: number[]): Through {
  const isFirst = firstObjects();
  let order = 0;
  return (id, real, ...peeks) =>
    (...args) => {
      const call = (): unknown => {
        stack.push(id);
        const result = shunned.includes(id) ? args[0] : attempt(real, args);
        stack.pop();
        return result;
      };
      if (browser.turns === 0) return call();
      seen[id] ??= { calls: 0, scheduled: 0, clocked: 0, inside: [], samples: [], order: order++ };
      const own = seen[id];
      if (own.calls++ < 3) own.inside = [...new Set([...own.inside, ...stack])];
      if (own.samples.length < MOST_SAMPLES && isFirst(id, peeks[0])) {
        const numbers = Array.from({ length: ARGUMENTS + 2 }, (_, n) => numberAt(n, args, peeks)?.toString() ?? null);
        own.samples.push([browser.turns, browser.turnAt, ...numbers]);
      }
      const { requests, readings } = browser;
      const result = call();
      if (browser.requests > requests) own.scheduled++;
      if (browser.readings > readings) own.clocked++;
      return result;
    };
}

/** Puts the recorder in the place of the game's own functions. */
export function replacing(recorder: Recorder, hooks: (Hook | null)[]): Through {
  const isFirst = firstObjects();
  let total: number | undefined;
  const timeOf = ({ dt, counts }: Hook, args: unknown[], peeks: Peek[]): number => {
    const time = dt === undefined ? 0 : (numberAt(dt, args, peeks) ?? Number.NaN);
    if (!counts) return time;
    const before = total;
    // Such a function starts its own clock, so a first call with no time, or with 0, says nothing.
    if (time > 0) total = time;
    return before === undefined ? 0 : time - before;
  };
  return (id, real, ...peeks) =>
    (...args) => {
      const hook = hooks[id] ?? {};
      if (hook.tries) {
        const before = [...counted.keys()];
        const result = attempt(real, args);
        for (const name of counted.keys()) if (!before.includes(name)) counted.delete(name);
        return result;
      }
      if (hook.steps && isFirst(id, peeks[0])) recorder.step(timeOf(hook, args, peeks));
      if (hook.draws) recorder.draw(hook.alpha === undefined ? 0 : (numberAt(hook.alpha, args, peeks) ?? 0));
      return args[0];
    };
}
