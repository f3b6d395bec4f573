// The page's handle on the frame in which someone else's code runs.

import { el } from "../../common/dom";
import { whyMissing } from "../../common/missing";
import * as words from "../../common/words";
import { Refused } from "../refusal";
import { type Advance, type Halt, type Reply, type Setup, type Stretch, VIEWPORT } from "./protocol";

const address = new URL("runner.html", location.href).href;
const TICK_MS = 250;
/** How long a loaded runner may take to say so, and how long a game may be silent. */
const [READY_TICKS, SILENT_TICKS] = [12, 32];

/** Calls back after some ticks. A tab that was frozen has missed its ticks, so that time does not count. */
function afterTicks(ticks: number, late: () => void): () => void {
  let left = ticks;
  const timer = setInterval(() => {
    if (--left > 0) return;
    clearInterval(timer);
    late();
  }, TICK_MS);
  return () => clearInterval(timer);
}

function whyHalted(halt: Halt): string {
  return {
    endless: words.sandbox.endless,
    endlessSteps: words.sandbox.endlessSteps,
    endlessPromise: words.sandbox.endlessPromise,
    multiplies: words.sandbox.multiplies,
    left: words.sandbox.left,
    blocked: words.fill(words.sandbox.blocked, { address }),
  }[halt];
}

/** Tells a page that is missing from one that a policy has stopped. */
async function whyNotReady(): Promise<Refused> {
  const found = await fetch(address, { method: "HEAD" }).catch(() => undefined);
  return new Refused({
    message: found?.ok ? whyHalted("blocked") : whyMissing(address, words.load.blocked),
    retry: true,
  });
}

/** It holds one run at a time. */
export class Runner {
  private frame?: HTMLIFrameElement;
  private ready?: Promise<Window>;
  private port?: MessagePort;
  private fail?: (why: Error) => void;

  /** The frame is put in `holder`, which must be laid out, as games measure their pages. */
  constructor(private readonly holder: HTMLElement) {}

  /** Loads the runner's page, unless it is there. */
  open(): Promise<Window> {
    this.ready ??= new Promise((resolve, reject) => {
      const frame = el("iframe", {
        src: address,
        sandbox: "allow-scripts",
        inert: true,
        title: words.checker.game,
        ...VIEWPORT,
      });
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
      frame.addEventListener("load", () => afterTicks(READY_TICKS, giveUp), waiting);
      this.frame = frame;
      this.holder.append(frame);
    });
    return this.ready;
  }

  /** Loads a game in a new frame, and runs it. This and `advance` throw Refused if the code cannot go on. */
  async start(setup: Setup, advance: Advance): Promise<Stretch> {
    const host = await this.open();
    this.hangUp();
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    host.postMessage(GUEST, "*", [port2]);
    port1.postMessage(setup);
    return this.advance(advance);
  }

  advance(advance: Advance): Promise<Stretch> {
    const { port } = this;
    let calm = (): void => {};
    return new Promise<Stretch>((resolve, reject) => {
      if (!port) throw new Refused({ message: words.checker.cancelled, retry: true });
      const listen = (): void => {
        calm();
        calm = afterTicks(SILENT_TICKS, () => {
          reject(
            new Refused({ message: words.fill(words.sandbox.timeout, { seconds: (SILENT_TICKS * TICK_MS) / 1000 }) }),
          );
          this.discard();
        });
      };
      this.fail = reject;
      port.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data === "alive") return listen();
        if ("stretch" in data) return resolve(data.stretch);
        reject(new Refused({ message: whyHalted(data.halt), file: data.file, line: data.line }));
        this.stop();
      };
      listen();
      port.postMessage(advance);
    }).finally(() => calm());
  }

  /** Ends the run, and removes the game. */
  stop(): void {
    this.hangUp();
    this.frame?.contentWindow?.postMessage("", "*");
  }

  private hangUp(): void {
    this.fail?.(new Refused({ message: words.checker.cancelled, retry: true }));
    this.port?.close();
    this.port = undefined;
  }

  /** Removes the runner's page too, which ends a game that no longer listens. */
  private discard(): void {
    this.hangUp();
    this.frame?.remove();
    [this.frame, this.ready] = [undefined, undefined];
  }
}

/** Returns a runner that the reader does not see. */
export function hiddenRunner(): Runner {
  const holder = el("div", { class: "backstage", "aria-hidden": "true" });
  document.body.append(holder);
  return new Runner(holder);
}
