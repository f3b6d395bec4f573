// Runs a game in the sandbox.

import { el } from "../../common/dom";
import { Refused } from "../../common/sandbox/refusal";
import { awaitLife, Sandbox, whyBlocked } from "../../common/sandbox/sandbox";
import * as words from "../../common/words";
import { type Advance, type Halt, type Reply, type Setup, type Stretch, VIEWPORT } from "./protocol";

function whyHalted(halt: Halt): string {
  return {
    endless: words.sandbox.endless,
    endlessSteps: words.sandbox.endlessSteps,
    endlessPromise: words.sandbox.endlessPromise,
    multiplies: words.sandbox.multiplies,
    left: words.sandbox.left,
    blocked: whyBlocked(),
  }[halt];
}

/** It holds one run at a time. */
export class Runner {
  private readonly sandbox: Sandbox;
  private port?: MessagePort;
  private fail?: (why: Error) => void;

  /** The frame is put in `holder`, which must be laid out, as games measure their pages. */
  constructor(holder: HTMLElement) {
    this.sandbox = new Sandbox(holder, { title: words.checker.game, ...VIEWPORT });
  }

  open(): Promise<unknown> {
    return this.sandbox.open();
  }

  /** Loads a game in a new frame, and runs it. This and `advance` throw Refused if the code cannot go on. */
  async start(setup: Setup, advance: Advance): Promise<Stretch> {
    await this.open();
    this.hangUp();
    this.port = this.sandbox.start(GUEST);
    this.port.postMessage(setup);
    return this.advance(advance);
  }

  advance(advance: Advance): Promise<Stretch> {
    const { port } = this;
    let calm = (): void => {};
    return new Promise<Stretch>((resolve, reject) => {
      if (!port) throw new Refused({ message: words.checker.cancelled, retry: true });
      const listen = (): void => {
        calm();
        calm = awaitLife((message) => {
          reject(new Refused({ message }));
          this.hangUp();
          this.sandbox.discard();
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
    this.sandbox.stop();
  }

  private hangUp(): void {
    this.fail?.(new Refused({ message: words.checker.cancelled, retry: true }));
    this.port?.close();
    this.port = undefined;
  }
}

/** Returns a runner that the reader does not see. */
export function hiddenRunner(): Runner {
  const holder = el("div", { class: "backstage", "aria-hidden": "true" });
  document.body.append(holder);
  return new Runner(holder);
}
