// The page's handle on the worker that reads a game's code.

import { layers } from "../../common/language";
import { whyMissing } from "../../common/missing";
import { type Refusal, Refused } from "../../common/sandbox/refusal";
import * as words from "../../common/words";
import type { Requests } from "./requests";

export class Preparer {
  private worker?: Worker;
  private readonly waiting = new Set<(refusal: Refusal) => void>();

  /** It throws Refused if the code cannot be read. */
  ask<N extends keyof Requests>(name: N, args: Parameters<Requests[N]>[0]): ReturnType<Requests[N]> {
    const worker = this.worker ?? this.start();
    const { port1, port2 } = new MessageChannel();
    return new Promise<unknown>((resolve, reject) => {
      const refuse = (refusal: Refusal): void => reject(new Refused(refusal));
      this.waiting.add(refuse);
      port1.onmessage = ({ data }: MessageEvent<{ value?: unknown; refusal?: Refusal }>) => {
        this.waiting.delete(refuse);
        port1.close();
        if (data.refusal) refuse(data.refusal);
        else resolve(data.value);
      };
      worker.postMessage([name, args], [port2]);
    }) as ReturnType<Requests[N]>;
  }

  private start(): Worker {
    const worker = new Worker(PREPARE_WORKER);
    const address = new URL(PREPARE_WORKER, location.href).href;
    worker.onerror = () => this.end(whyMissing(address, words.load.blocked));
    worker.postMessage(["language", layers]);
    this.worker = worker;
    return worker;
  }

  /** Stops what is under way. */
  cancel(): void {
    if (this.waiting.size > 0) this.end(words.checker.cancelled);
  }

  private end(message: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const refuse of this.waiting) refuse({ message, retry: true });
    this.waiting.clear();
  }
}
