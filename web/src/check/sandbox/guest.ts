// One run of the pasted code in QuickJS, with the limits that keep it short.

import browserVariant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import * as words from "../../common/words";
import { type Facts, type GuestSetup, Refused, Status, type Stretch, type Thrown } from "./protocol";

const FILE = "pasted.js";
const PAGE_BYTES = 65_536;
/** QuickJS's own limit on memory lets large arrays through, so the wasm memory has a maximum. */
const MEMORY_BYTES = 96 << 20;
/** Deeper recursion would overflow the worker's own stack before QuickJS noticed. */
const STACK_BYTES = 96 << 10;
/** QuickJS asks whether to go on once in 10,000 calls and jumps. Counting that gives every machine the same limits. */
const POLLS_A_TURN = 600;
const POLLS_A_RUN = 1200;
const JOBS_A_TURN = 20_000;

const wasmMemory = new WebAssembly.Memory({ initial: (16 << 20) / PAGE_BYTES, maximum: MEMORY_BYTES / PAGE_BYTES });

export function loadQuickJS(wasmModule: WebAssembly.Module): Promise<QuickJSWASMModule> {
  // The script is no module, so Emscripten must be told where it is, though it has nothing to fetch.
  return newQuickJSWASMModuleFromVariant(
    newVariant(browserVariant, { wasmModule, wasmMemory, wasmLocation: "quickjs" }),
  );
}

/** After this the memory of QuickJS cannot be trusted, and the worker must be replaced. */
export class Exhausted extends Refused {}

/** The code threw this. */
export class Threw extends Refused {
  constructor(readonly thrown: Thrown) {
    const error = [thrown.name, thrown.message].filter(Boolean).join(": ").slice(0, 300);
    super({ message: words.fill(words.sandbox.threw, { error }), line: lineIn(thrown.stack) });
  }
}

/** Returns the innermost line of the pasted code in a stack. */
export function lineIn(stack: string): number | undefined {
  return Number(stack.match(/pasted\.js:(\d+)/)?.[1]) || undefined;
}

/** A loop with no call in it has no line of its own in QuickJS, which gives one from just before it. */
function loopNear(script: string, line: number | undefined): number | undefined {
  if (!line) return undefined;
  const later = script.split("\n").slice(line - 1, line + 4);
  return (
    line +
    Math.max(
      later.findIndex((text) => /\b(while|for) ?\(/.test(text)),
      0,
    )
  );
}

export class Guest {
  private readonly context: QuickJSContext;
  private readonly api: Record<"finishLoading" | "next" | "status" | "take" | "facts", QuickJSHandle>;
  private turnPolls = 0;
  private runPolls = 0;
  private hung = false;
  private script = "";

  constructor(quickJS: QuickJSWASMModule, setup: GuestSetup) {
    const context = quickJS.newContext();
    this.context = context;
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.unwrapResult(context.evalCode(GUEST, "guest.js")).dispose();
    const api = context.unwrapResult(context.evalCode(`$setUp(${JSON.stringify(JSON.stringify(setup))})`));
    const get = (name: string): QuickJSHandle => context.getProp(api, name);
    this.api = {
      finishLoading: get("finishLoading"),
      next: get("next"),
      status: get("status"),
      take: get("take"),
      facts: get("facts"),
    };
    api.dispose();
    context.runtime.setInterruptHandler(() => ++this.turnPolls > POLLS_A_TURN || ++this.runPolls > POLLS_A_RUN);
  }

  start(script: string): void {
    this.script = script;
    this.settle(this.context.evalCode(script, FILE, { type: "global" })).dispose();
    this.call("finishLoading").dispose();
  }

  /** Runs on to a lab time. A frame with too many steps ends the run, unless it is to be `strict`. */
  run(until: number, lag: number, strict = false): Stretch {
    const args = [this.context.newNumber(until), this.context.newNumber(lag)];
    this.runPolls = 0;
    try {
      let status: number = this.hung ? Status.hung : Status.more;
      while (status === Status.more) status = this.number("next", args);
      if (status === Status.multiplied) throw new Refused({ message: words.sandbox.multiplies });
      this.hung = status !== Status.done;
    } catch (error) {
      this.hung = error instanceof TooManySteps && !strict;
      if (!this.hung) throw error;
    } finally {
      for (const arg of args) arg.dispose();
    }
    const bytes = this.read("take", (buffer) =>
      this.context.getArrayBuffer(buffer).consume(({ value }) => value.slice()),
    );
    const numbers = new Float64Array(bytes.buffer, 0, bytes.length >> 3);
    return {
      turns: numbers.slice(0, -1),
      reached: this.hung ? 1e9 : Math.max(numbers.at(-1) ?? 0, until),
      hung: this.hung,
    };
  }

  facts(): Facts {
    return JSON.parse(this.read("facts", (text) => this.context.getString(text)));
  }

  dispose(): void {
    for (const handle of Object.values(this.api)) handle.dispose();
    this.context.dispose();
  }

  /** Calls the guest itself, and runs none of the pasted code's promises. */
  private read<T>(name: keyof Guest["api"], convert: (result: QuickJSHandle) => T): T {
    [this.turnPolls, this.runPolls] = [0, 0];
    const { context } = this;
    return context.unwrapResult(context.callFunction(this.api[name], context.undefined)).consume(convert);
  }

  private call(name: keyof Guest["api"], args: QuickJSHandle[] = []): QuickJSHandle {
    this.turnPolls = 0;
    return this.settle(this.context.callFunction(this.api[name], this.context.undefined, args));
  }

  private number(name: keyof Guest["api"], args: QuickJSHandle[]): number {
    return this.call(name, args).consume((result) => this.context.getNumber(result));
  }

  /** Ends a turn: it runs the promises' callbacks, or explains what was thrown. */
  private settle(result: ReturnType<QuickJSContext["evalCode"]>): QuickJSHandle {
    if (result.error) throw this.explain(result.error);
    const { runtime } = this.context;
    if (!runtime.hasPendingJob()) return result.value;
    const jobs = runtime.executePendingJobs(JOBS_A_TURN);
    if (!jobs.error && !runtime.hasPendingJob() && !this.interrupted) return result.value;
    result.value.dispose();
    if (jobs.error) throw this.explain(jobs.error);
    throw new Refused({ message: this.interrupted ? words.sandbox.endless : words.sandbox.endlessPromise });
  }

  private get interrupted(): boolean {
    return this.turnPolls > POLLS_A_TURN || this.runPolls > POLLS_A_RUN;
  }

  private explain(error: QuickJSHandle): Refused {
    const { interrupted } = this;
    const heavy = this.turnPolls < POLLS_A_TURN / 2;
    [this.turnPolls, this.runPolls] = [0, 0];
    const value = error.consume((handle) => this.context.dump(handle));
    const { name = "", message = JSON.stringify(value), stack = "" } = Object(value);
    const thrown = { name: String(name), message: String(message), stack: String(stack) };
    const line = lineIn(thrown.stack);
    // With no memory left, QuickJS cannot even make an error, and throws null.
    const full = wasmMemory.buffer.byteLength > MEMORY_BYTES / 2;
    if ((full && !value) || /out of memory|string too long/.test(thrown.message)) {
      return new Exhausted({ message: words.fill(words.sandbox.memory, { megabytes: MEMORY_BYTES >> 20 }), line });
    }
    if (this.read("status", (status) => this.context.getNumber(status)) === Status.endless) {
      return new TooManySteps({ message: words.sandbox.endlessSteps, line });
    }
    if (interrupted && heavy) return new Refused({ message: words.sandbox.heavy });
    if (interrupted) return new Refused({ message: words.sandbox.endless, line: loopNear(this.script, line) });
    if (thrown.message === "stack overflow") return new Refused({ message: words.sandbox.recursion, line });
    return new Threw(thrown);
  }
}

class TooManySteps extends Refused {}
