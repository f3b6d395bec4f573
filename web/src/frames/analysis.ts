import type { Jobs } from "../common/generated";
import { layers } from "../common/language";
import { whyMissing } from "../common/missing";
import { LoadError } from "../common/program/load";
import * as words from "../common/words";
import type { FromWorker, ToWorker } from "./protocol";

export interface Options {
  /** Aborting drops the job, and rejects its promise. */
  signal: AbortSignal;
  onProgress?: (share: number) => void;
  file?: Blob;
}

interface Waiting {
  resolve(blob: Blob): void;
  reject(error: unknown): void;
  onProgress?: (share: number) => void;
}

/** A worker that holds one capture. Every import gets its own, so one that fails or is cancelled disturbs no other. */
export class Analysis {
  private readonly worker: Worker;
  private readonly waiting = new Map<number, Waiting>();
  private ids = 0;
  private failure?: Error;

  constructor() {
    try {
      this.worker = new Worker(CAPTURE_WORKER);
    } catch {
      throw new LoadError(words.capture.noWorker);
    }
    this.worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => this.receive(data));
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      const address = new URL(CAPTURE_WORKER, location.href).href;
      // A script that did not arrive gives a bare Event.
      this.close(
        event instanceof ErrorEvent
          ? new LoadError(words.capture.stopped)
          : new LoadError(whyMissing(address, words.stall.script), true),
      );
    });
  }

  /** Downloads and starts the program. `fresh` goes past the browser's cache. */
  async load(fresh: boolean, options: Options): Promise<void> {
    await this.request({ kind: "load", id: ++this.ids, site: document.baseURI, fresh, layers }, options);
    if (layers.length) await this.json("words", layers, options);
  }

  blob<N extends keyof Jobs>(name: N, args: Parameters<Jobs[N]>[0], options: Options): Promise<Blob> {
    return this.request({ kind: "job", id: ++this.ids, name, args: JSON.stringify(args), file: options.file }, options);
  }

  async json<N extends keyof Jobs>(
    name: N,
    args: Parameters<Jobs[N]>[0],
    options: Options,
  ): Promise<ReturnType<Jobs[N]>> {
    const text = await (await this.blob(name, args, options)).text();
    options.signal.throwIfAborted();
    return JSON.parse(text);
  }

  /** Returns a stream's frame times in nanoseconds. */
  async frames(stream: number, signal: AbortSignal): Promise<BigInt64Array> {
    const bytes = await (await this.blob("frames", { stream }, { signal })).arrayBuffer();
    signal.throwIfAborted();
    return new BigInt64Array(bytes);
  }

  /** Ends the worker, whatever it is doing, and frees its memory. */
  close(reason = new Error(words.capture.stopped)): void {
    this.failure ??= reason;
    this.worker.terminate();
    for (const { reject } of this.waiting.values()) reject(reason);
  }

  private async request(message: ToWorker, { signal, onProgress }: Options): Promise<Blob> {
    signal.throwIfAborted();
    if (this.failure) throw new Error(words.capture.reopen);
    const { id } = message;
    const drop = (): void => {
      this.worker.postMessage({ kind: "drop", id } satisfies ToWorker);
      this.waiting.get(id)?.reject(signal.reason);
    };
    signal.addEventListener("abort", drop);
    try {
      return await new Promise<Blob>((resolve, reject) => {
        this.waiting.set(id, { resolve, reject, onProgress });
        this.worker.postMessage(message);
      });
    } finally {
      signal.removeEventListener("abort", drop);
      this.waiting.delete(id);
    }
  }

  private receive(message: FromWorker): void {
    if (message.kind === "broken") {
      this.close(new LoadError(message.message, message.stale));
      return;
    }
    const waiting = this.waiting.get(message.id);
    if (message.kind === "progress") waiting?.onProgress?.(message.share);
    else if (message.kind === "result") waiting?.resolve(message.blob);
    else waiting?.reject(new Error(`${message.message}.`));
  }
}
