// The rows on wasm memory: what a page holds after its figures have been read, and what one figure grows to.

import type { Browser } from "@playwright/test";
import { serveArticle } from "./article";
import { Tab } from "./bench-browser";
import { Paced } from "./bench-paced";
import type { Stage } from "./bench-stage";
import { figure, type Line } from "./bench-table";

const MOST_MB = 65;
/** A figure's memory has reached its level after this many frames. */
const FRAMES_A_FIGURE = 120;

declare global {
  interface Window {
    /** The wasm memories of the page and its frames, held weakly so that watching keeps none alive. */
    benchMemories: WeakRef<WebAssembly.Memory>[];
  }
}

/** Runs in every document, before its own scripts. */
export function watchMemories(): void {
  if (self.origin === "null") return; // The sandbox cannot reach the page.
  const page = window.top ?? window;
  page.benchMemories ??= [];
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    // The top page's WeakRef, because one of this frame's would keep the frame alive.
    const realm = page as unknown as typeof globalThis;
    page.benchMemories.push(new realm.WeakRef(instance.exports.mem as WebAssembly.Memory));
    return instance;
  }) as typeof instantiate;
}

/** Returns the wasm memory that a watched page holds after garbage collection. */
export async function wasmMB(tab: Tab): Promise<number> {
  // The first collection only frees the wrappers that hold a removed document.
  for (let i = 0; i < 2; i++) await tab.cdp.send("HeapProfiler.collectGarbage");
  return tab.page.evaluate(
    () => window.benchMemories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0) / 1e6,
  );
}

/** Scrolls to each figure in turn and plays it, and then to the end of the page. */
async function afterReading(what: string, browser: Browser, url: string, added = 0): Promise<Line> {
  const tab = await Tab.open(browser);
  await tab.page.addInitScript(watchMemories);
  await tab.page.goto(url);
  await tab.page.evaluate(
    (count) => document.body.insertAdjacentHTML("beforeend", "<step-lab></step-lab>".repeat(count)),
    added,
  );
  const samples: number[] = [];
  for (const each of await tab.page.locator("step-lab").elementHandles()) {
    await each.evaluate(async (element: HTMLElementTagNameMap["step-lab"], frames) => {
      element.scrollIntoView({ block: "center", behavior: "instant" });
      element.play();
      await element.status();
      for (let n = 0; n < frames; n++) await new Promise(requestAnimationFrame);
    }, FRAMES_A_FIGURE);
    samples.push(await wasmMB(tab));
  }
  // The lesson's drills start a program of their own.
  await tab.page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: "instant" }));
  await tab.page.waitForFunction(() => !document.querySelector(".drill-loader:not([hidden])"));
  const end = await wasmMB(tab);
  await tab.close();
  const detail = `at most ${figure(Math.max(...samples))} MB on the way, over ${samples.length} figures`;
  return { what, rounds: [end], unit: " MB", target: { atMost: MOST_MB }, detail };
}

async function oneFigure(stage: Stage, scene: string): Promise<Line> {
  const paced = await Paced.open(stage.browser, `${stage.site.url}embed.html?scene=${scene}`, {
    before: (tab) => tab.page.addInitScript(watchMemories),
  });
  await paced.run(600);
  const rounds = [await wasmMB(paced.tab)];
  await paced.tab.close();
  return { what: `One figure of the ${scene}, two lanes`, rounds, unit: " MB" };
}

export async function* memory(stage: Stage): AsyncGenerator<Line> {
  const { browser, site } = stage;
  yield await afterReading("Wasm memory after the lesson's first part", browser, `${site.url}lesson.html`);
  yield await afterReading("Wasm memory after its second part", browser, `${site.url}inside.html`);
  const article = await serveArticle();
  yield await afterReading("Wasm memory after the example article", browser, article.url).finally(article.close);
  yield await afterReading("Wasm memory after 20 default figures", browser, `${site.url}host.html`, 20);
  yield await oneFigure(stage, "harbour");
  yield await oneFigure(stage, "pile");
}
