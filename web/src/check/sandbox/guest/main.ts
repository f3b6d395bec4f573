// The guest runs in QuickJS before the pasted code, and is all that the code can reach.

import { type Facts, type GuestSetup, type Seen, Status, type Thrown } from "../protocol";
import { Browser, takesArguments } from "./browser";
import { replacing, watching } from "./calls";
import { installPage, logs } from "./page";
import { Recorder } from "./recorder";
import { called, counted, used } from "./stand-ins";

type Callback = (...args: unknown[]) => unknown;

/** More frames and timers than this, all waiting at once, are a loop that asks for two for each that it gets. */
const MOST_PENDING = 1000;

const { stringify } = JSON;

/** Returns the functions that the worker calls. */
function setUp(json: string): object {
  const { machine, hooks, everyTurn, shunned = [], standIns }: GuestSetup = JSON.parse(json);
  const browser = new Browser(machine);
  const recorder = new Recorder(browser, machine.hang);
  for (const name of standIns.called) called.add(name);
  const finishLoading = installPage(browser, standIns.names);
  const seen: Seen[] = [];
  const stack: number[] = [];
  const through = hooks ? replacing(recorder, hooks) : watching(browser, seen, stack, shunned);
  let rejected: Thrown | undefined;
  let readingsAtStart = 0;

  const note = (error: unknown): unknown => {
    const { name = "", message = String(error), stack = "" } = Object(error);
    rejected = { name: String(name), message: String(message), stack: String(stack) };
    return error;
  };
  const noting = (callback: unknown): unknown =>
    typeof callback !== "function"
      ? callback
      : (value: unknown) => {
          try {
            return callback(value);
          } catch (error) {
            throw note(error);
          }
        };
  const { then } = Promise.prototype;
  // biome-ignore lint/suspicious/noThenProperty: QuickJS reports no unhandled rejections, so errors are noted here.
  Promise.prototype.then = function (this: Promise<unknown>, done: unknown, failed: unknown) {
    return then.call(this, noting(done) as Callback, failed as Callback);
  } as typeof then;

  const wrappers = new Map<unknown, Callback>();
  /** For a function that is handed on, to be called under another name. */
  const pass = (id: number, value: unknown): unknown => {
    if (typeof value !== "function" || Object.keys(value).length > 0) return value;
    const hooked = through(id, value as Callback);
    // A bound function shows no parameters.
    const wrapper = wrappers.get(value) ?? (takesArguments(value as Callback) ? hooked : hooked.bind(undefined));
    wrappers.set(value, wrapper);
    return wrapper;
  };
  Object.assign(globalThis, { $call: through, $pass: pass, $note: note });

  return {
    finishLoading() {
      finishLoading();
      readingsAtStart = browser.readings;
    },
    next(until: number, lag: number): number {
      recorder.close();
      recorder.lag = lag;
      if (browser.pending > MOST_PENDING) return Status.multiplied;
      if (recorder.status !== Status.more) return recorder.status;
      if (!browser.next(until)) return Status.done;
      if (everyTurn && browser.pending > 0 && !browser.hidden) {
        recorder.step(0);
        recorder.draw(0);
      }
      return Status.more;
    },
    status: () => recorder.status,
    take: () => recorder.take(),
    facts: () =>
      stringify({
        seen,
        stack,
        turns: browser.turns,
        running: browser.pending > 0,
        steps: recorder.allSteps,
        validSteps: recorder.validSteps,
        readsClock: browser.readings - readingsAtStart > 3,
        badDelay: browser.badDelay,
        standIns: [...used],
        counted: [...counted],
        logs,
        rejected,
      } satisfies Facts),
  };
}

Object.assign(globalThis, { $setUp: setUp });
