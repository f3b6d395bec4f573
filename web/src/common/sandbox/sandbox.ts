// A page's handle on runner.html, in which someone else's code runs.

import { el } from "../dom";
import { whyMissing } from "../missing";
import * as words from "../words";
import { Refused } from "./refusal";

const TICK_MS = 250;
/** How long a loaded runner may take to say so, and how long code may be silent. */
const [READY_MS, SILENT_MS] = [3000, 8000];

const address = new URL("runner.html", location.href).href;

/** Calls back after some time, and returns what prevents that. A tab that was frozen has missed its ticks, so that time does not count. */
function afterTicks(ms: number, late: () => void): () => void {
  let left = ms / TICK_MS;
  const timer = setInterval(() => {
    if (--left > 0) return;
    clearInterval(timer);
    late();
  }, TICK_MS);
  return () => clearInterval(timer);
}

/** Gives `stuck` a sentence, unless what this returns is called in good time. */
export function awaitLife(stuck: (why: string) => void): () => void {
  return afterTicks(SILENT_MS, () => stuck(words.fill(words.sandbox.timeout, { seconds: SILENT_MS / 1000 })));
}

export function whyBlocked(): string {
  return words.fill(words.sandbox.blocked, { address });
}

/** Tells a page that is missing from one that a policy has stopped. */
async function whyNotReady(): Promise<Refused> {
  const found = await fetch(address, { method: "HEAD" }).catch(() => undefined);
  return new Refused({ message: found?.ok ? whyBlocked() : whyMissing(address, words.load.blocked), retry: true });
}

/** It holds one guest at a time: a script that runs first in a new sandboxed frame. */
export class Sandbox {
  private frame?: HTMLIFrameElement;
  private ready?: Promise<Window>;

  constructor(
    private readonly holder: HTMLElement,
    private readonly attributes: Record<string, string | number | boolean>,
  ) {}

  /** Loads the runner's page, unless it is there. */
  open(): Promise<Window> {
    this.ready ??= new Promise((resolve, reject) => {
      const frame = el("iframe", { src: address, sandbox: "allow-scripts", inert: true, ...this.attributes });
      const waiting = new AbortController();
      const hear = ({ source }: MessageEvent): void => {
        if (!frame.contentWindow || source !== frame.contentWindow) return;
        waiting.abort();
        resolve(frame.contentWindow);
      };
      addEventListener("message", hear, waiting);
      const giveUp = (): void => {
        if (waiting.signal.aborted) return;
        waiting.abort();
        this.discard();
        void whyNotReady().then(reject);
      };
      frame.addEventListener("load", () => afterTicks(READY_MS, giveUp), waiting);
      this.frame = frame;
      this.holder.append(frame);
    });
    return this.ready;
  }

  /** Starts a guest in an open runner, and returns the port to it. */
  start(guest: string): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.frame?.contentWindow?.postMessage(guest, "*", [port2]);
    return port1;
  }

  /** Removes the guest. */
  stop(): void {
    this.frame?.contentWindow?.postMessage("", "*");
  }

  /** Removes the runner's page too, which ends a guest that no longer listens. */
  discard(): void {
    this.frame?.remove();
    [this.frame, this.ready] = [undefined, undefined];
  }
}
