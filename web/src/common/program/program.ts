import "go-wasm-exec";
import { messageOf } from "../dom";
import { type CheckCommands, type DrillCommands, FLOATS_A_SHAPE, type Commands as LabCommands } from "../generated";
import * as words from "../words";

/** What cmd/wasm/bridge exports. */
interface Exports {
  mem: WebAssembly.Memory;
  result(): number;
  reserve(bytes: number): number;
  command(): number;
  play(): number;
  /** Only the check program has this, and the CheckCommands. */
  turns(): number;
  frame(timestampMs: number): number;
  shapes(): number;
  textVersion(): number;
}

/** Only the light program has the drills. */
export type Commands = LabCommands & CheckCommands & DrillCommands;
export type Name = keyof Commands;

interface StartOptions {
  /** Wraps the moment in which Go's packages start up. */
  around?(run: () => void): void;
  /**
   * How far Go lets its heap outgrow what is in use. Wasm memory never shrinks, and most of the heap is the lanes'
   * history, which Go's usual 100 would double for good in every figure on a page.
   */
  garbagePercent?: number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A running Go program. Once it has stopped, calls do nothing and return nothing. */
export class Program {
  /** Why it stopped, if it has. */
  stopped?: Error;
  onStop?: (cause: Error) => void;

  private constructor(
    private readonly runtime: Go,
    private readonly go: Exports,
  ) {}

  static async start(module: WebAssembly.Module, options: StartOptions = {}): Promise<Program> {
    const { around = (run) => run(), garbagePercent = 40 } = options;
    const runtime = new Go();
    runtime.env = { GOGC: String(garbagePercent) };
    const instance = await WebAssembly.instantiate(module, runtime.importObject);
    const program = new Program(runtime, instance.exports as unknown as Exports);
    runtime.exit = (status) => program.stop(words.fill(words.load.exited, { status }));
    around(() => void runtime.run(instance).catch((error: unknown) => program.stop(error)));
    return program;
  }

  stop(cause: unknown): void {
    const { runtime } = this;
    if (this.stopped) return;
    this.stopped = new Error(words.fill(words.load.stopped, { cause: messageOf(cause) }));
    console.error(cause);
    // Go's timers and listeners outlive it, and each would throw when it next fired.
    runtime._resume = () => runtime._scheduledTimeouts.clear();
    this.onStop?.(this.stopped);
  }

  /** Carries out a command of internal/figure/page/command.go. */
  command<N extends Name>(name: N, ...[args]: Parameters<Commands[N]>): ReturnType<Commands[N]> | undefined {
    this.send(encoder.encode(`${name} ${JSON.stringify(args ?? null)}`));
    const length = this.call(this.go.command);
    if (!length) return undefined;
    const text = decoder.decode(this.result(Uint8Array, Math.abs(length)));
    if (length < 0) throw new Error(`${name}: ${text}`);
    return JSON.parse(text);
  }

  /** Runs the lanes on frame times in nanoseconds, or with none on their displays. */
  play(frames: BigInt64Array): void {
    this.send(new Uint8Array(frames.buffer, frames.byteOffset, frames.byteLength));
    this.call(this.go.play);
  }

  /** Hands over what a pasted loop did, for the next command. */
  giveTurns(turns: Float64Array): void {
    this.send(new Uint8Array(turns.buffer, turns.byteOffset, turns.byteLength));
    this.call(this.go.turns);
  }

  /** Returns whether the lab wants another frame. */
  frame(timestampMs: number): boolean {
    return this.call(() => this.go.frame(timestampMs)) !== 0;
  }

  /** The array is the program's own memory, and good until the next call. */
  shapes(): Float32Array {
    const count = this.call(this.go.shapes);
    return count ? this.result(Float32Array, count * FLOATS_A_SHAPE) : new Float32Array();
  }

  /** Changes whenever the command `texts` has something new. */
  textVersion(): number {
    return this.call(this.go.textVersion);
  }

  /** Calls an export. The result is 0 if the program has stopped, before or during the call. */
  private call(exported: () => number): number {
    try {
      const result = this.stopped ? 0 : exported();
      return this.stopped ? 0 : result;
    } catch (error) {
      this.stop(error);
      return 0;
    }
  }

  // Memory can grow in any call, so its buffer is only read afterwards.

  private send(bytes: Uint8Array): void {
    const address = this.call(() => this.go.reserve(bytes.length)) >>> 0;
    if (address) new Uint8Array(this.go.mem.buffer).set(bytes, address);
  }

  private result<T>(View: new (buffer: ArrayBuffer, address: number, length: number) => T, length: number): T {
    const address = this.go.result() >>> 0;
    return new View(this.go.mem.buffer, address, length);
  }
}
