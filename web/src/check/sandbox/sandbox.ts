// The page's handle on the worker in which someone else's code runs.

import { layers } from "../../common/language";
import { whyMissing } from "../../common/missing";
import { LoadError, loadModule } from "../../common/program/load";
import * as words from "../../common/words";
import { Refused, type Reply, type Requests } from "./protocol";

/** Some of QuickJS's own functions cannot be interrupted, so a request that takes this long ends the worker. */
const TIMEOUT_MS = 5000;

export class Sandbox {
  private module?: WebAssembly.Module;
  private worker?: Worker;
  private failedBefore = false;

  /** Starts a worker, unless one is running. It throws a LoadError if it cannot. */
  async start(): Promise<void> {
    if (this.worker) return;
    try {
      const worker = new Worker(SANDBOX_WORKER);
      this.worker = worker;
      const broken = new Promise<never>((_, reject) => {
        const address = new URL(SANDBOX_WORKER, location.href).href;
        worker.onerror = () => reject(new LoadError(whyMissing(address, words.load.blocked)));
      });
      this.module ??= await Promise.race([broken, loadModule(PROGRAMS.quickjs, this.failedBefore, () => {})]);
      await Promise.race([broken, this.send("load", { module: this.module, layers })]);
    } catch (error) {
      this.failedBefore = true;
      this.end();
      throw error;
    }
  }

  /** Only one request may be under way at a time. It throws Refused if the code cannot be run. */
  async ask<N extends "prepare" | "run">(name: N, args: Parameters<Requests[N]>[0]): Promise<ReturnType<Requests[N]>> {
    let timer = 0;
    const late = new Promise<never>((_, reject) => {
      timer = window.setTimeout(() => {
        this.end();
        reject(new Refused({ message: words.fill(words.sandbox.timeout, { seconds: TIMEOUT_MS / 1000 }) }));
      }, TIMEOUT_MS);
    });
    return Promise.race([late, this.send(name, args)]).finally(() => clearTimeout(timer));
  }

  private send<N extends keyof Requests>(name: N, args: Parameters<Requests[N]>[0]): Promise<ReturnType<Requests[N]>> {
    return new Promise((resolve, reject) => {
      const { worker } = this;
      if (!worker) throw new Error("The sandbox has not been started.");
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("value" in data) return resolve(data.value as ReturnType<Requests[N]>);
        if (data.fatal) this.end();
        reject(new Refused(data.refusal));
      };
      worker.postMessage([name, args]);
    });
  }

  private end(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
