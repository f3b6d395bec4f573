// A page whose animation frames are real, but are let through on demand and stamped 1/60 s apart. Both sides of a
// comparison then run the same steps in a frame, however fast the machine draws, and one rests while the other runs.

import type { Browser } from "@playwright/test";
import { Tab } from "./bench-browser";

const WARM_UP_FRAMES = 240;

interface Gate {
  waiting: Map<number, FrameRequestCallback>;
  requests: number;
  frames: number;
}

declare global {
  interface Window {
    benchGate: Gate;
    benchRun(frames: number): Promise<void>;
    /** A peer's count of the steps of one world. */
    peerSteps?(): number;
  }
}

/** Runs in every document, before its own scripts. Frames share the top page's gate. */
function installGate(): void {
  if (self.origin === "null") return; // The sandbox cannot reach the page.
  const top = window.top ?? window;
  top.benchGate ??= { waiting: new Map(), requests: 0, frames: 0 };
  const gate = top.benchGate;
  const real = window.requestAnimationFrame.bind(window);
  const timestamp = (): number => (gate.frames * 1000) / 60;
  Object.defineProperty(document.timeline, "currentTime", { get: timestamp });
  window.requestAnimationFrame = (callback) => {
    gate.waiting.set(++gate.requests, callback);
    return gate.requests;
  };
  window.cancelAnimationFrame = (request) => gate.waiting.delete(request);
  window.benchRun = (frames) =>
    new Promise((done) => {
      const end = gate.frames + frames;
      const frame = (): void => {
        if (gate.frames === end) {
          done();
          return;
        }
        real(frame);
        gate.frames++;
        const due = [...gate.waiting.values()];
        gate.waiting.clear();
        for (const callback of due) callback(timestamp());
      };
      real(frame);
    });
}

export class Paced {
  private constructor(readonly tab: Tab) {}

  /** `before` may add scripts to the page, and `after` may fill it once it has loaded. */
  static async open(
    browser: Browser,
    url: string,
    { before, after }: Partial<Record<"before" | "after", (tab: Tab) => Promise<unknown>>> = {},
  ): Promise<Paced> {
    const tab = await Tab.open(browser);
    await tab.page.addInitScript(installGate);
    await before?.(tab);
    await tab.page.goto(url);
    await after?.(tab);
    await tab.page.waitForFunction(() => window.benchGate.waiting.size > 0, null, { polling: 50 });
    const paced = new Paced(tab);
    await paced.run(WARM_UP_FRAMES);
    return paced;
  }

  /** Runs some frames, and returns the main thread's CPU time for each, in ms. */
  async run(frames: number): Promise<number> {
    const before = await this.tab.metrics();
    await this.tab.page.evaluate((count) => window.benchRun(count), frames);
    return (((await this.tab.metrics())("ThreadTime") - before("ThreadTime")) * 1000) / frames;
  }

  /** Returns the steps that the first world has run. */
  steps(): Promise<number> {
    return this.tab.page.evaluate(() => window.peerSteps?.() ?? window.steplab?.status?.().lanes[0]?.steps ?? 0);
  }
}
