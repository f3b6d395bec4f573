// The row on how long a reader waits for advice on a long capture, in the page.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Tab } from "./bench-browser";
import type { Stage } from "./bench-stage";
import { type Line, ratio } from "./bench-table";

const ROWS = 1_000_000;
const ROUNDS = 3;

const PRESENTMON =
  "Application,ProcessID,SwapChainAddress,PresentRuntime,SyncInterval,PresentFlags,AllowsTearing,PresentMode,FrameType," +
  "TimeInQPC,MsBetweenSimulationStart,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,MsRenderPresentLatency," +
  "MsUntilDisplayed,MsPCLatency,CPUStartQPC,MsBetweenAppStart,MsCPUBusy,MsCPUWait,MsGPULatency,MsGPUTime,MsGPUBusy," +
  "MsGPUWait,MsVideoBusy,MsAnimationError,AnimationTime,MsFlipDelay,MsAllInputToPhotonLatency,MsClickToPhotonLatency,MsInstrumentedLatency";

/** The first has the columns and number widths of PresentMon 2.3.1. The second is as quick to read as a file can be. */
const FILES = [
  {
    what: "PresentMon rows",
    header: PRESENTMON,
    row: (ms: string, i: number): string =>
      `game.exe,4242,0x1F0A0B0C0D0,DXGI,1,0,0,Composed: Flip,Application,${1e12 + i * 160_000},NA,${ms}0000000000,` +
      "16.66670000000000,0.40000000000000,0.30000000000000,14.0000,NA,1000000000000,16.6667,16.2667,0.4000,1.0000,10.0000,9.0000,1.0000,0.0000,NA,1000.0000,NA,NA,NA,NA",
  },
  { what: "bare numbers", header: "frametime (ms)", row: (ms: string): string => ms },
];

/** From 12 to 21 ms in no pattern, with a hitch now and then. */
function frameOf(i: number): string {
  const noise = Math.abs(Math.sin(i * 12.9898) * 43758.5453) % 1;
  return (12 + 9 * noise + (noise < 0.002 ? 150 : 0)).toFixed(4);
}

type Timing = Record<"plot" | "recommendation" | "own" | "table" | "stall", number>;

/** Runs in the page. Its times are in seconds from the choice of a file, and `stall` is the main thread's longest task, in ms. */
async function timePage(): Promise<Timing> {
  const until = (done: () => unknown): Promise<number> =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!done()) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  const has = (selector: string) => () => document.querySelector(selector)?.textContent;
  let stall = 0;
  new PerformanceObserver((list) => {
    stall = Math.max(stall, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const [began, plot, recommendation, own] = await Promise.all([
    until(has(".task-running:not([hidden])")),
    until(has(".span")),
    until(has(".best .headline")),
    until(has(".yours[data-health]:not([data-health=''])")),
  ]);
  const opened = performance.now();
  document.querySelector<HTMLElement>("#loops summary")?.click();
  const filled = await until(() => !document.querySelector("tr[aria-busy=true]"));
  const since = (time: number): number => (time - began) / 1000;
  const table = (filled - opened) / 1000;
  return { plot: since(plot), recommendation: since(recommendation), own: since(own), table, stall };
}

async function time(stage: Stage, path: string): Promise<Timing> {
  const tab = await Tab.open(stage.browser);
  try {
    await tab.page.goto(`${stage.site.url}frames.html`);
    const picker = tab.page.locator("input[type=file]");
    await picker.waitFor({ state: "attached" });
    const [timing] = await Promise.all([tab.page.evaluate(timePage), picker.setInputFiles(path)]);
    return timing;
  } finally {
    await tab.close();
  }
}

export async function* adviceInPage(stage: Stage): AsyncIterable<Line> {
  const folder = mkdtempSync(join(tmpdir(), "steplab-bench-"));
  try {
    for (const { what, header, row } of FILES) {
      const path = join(folder, "capture.csv");
      writeFileSync(path, `${header}\n${Array.from({ length: ROWS }, (_, i) => row(frameOf(i), i)).join("\n")}\n`);
      const rounds: Timing[] = [];
      while (rounds.length < ROUNDS) rounds.push(await time(stage, path));
      const all = (key: keyof Timing): number[] => rounds.map((round) => round[key]);
      const pairs = { ours: all("recommendation"), theirs: all("plot") };
      yield ratio(`A million ${what}: the recommendation ÷ the plot`, pairs, "s", { atMost: 1.5 });
      yield { what: "The verdict on the reader's own loop", rounds: all("own"), unit: " s" };
      yield { what: "The table, from being opened to being full", rounds: all("table"), unit: " s" };
      yield { what: "The page's longest task", rounds: all("stall"), unit: " ms", target: { atMost: 200 } };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
