// Runs the lab, both parts of the lesson and the example article for 20 minutes, or for the minutes given, then adds and
// removes an element 100 times. It fails if memory keeps growing in any, or if it misses a leak that is planted in a last run.

import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import { serveArticle } from "./lib/article";
import { launch, serveExtraPages, Tab } from "./lib/bench-browser";
import { wasmMB, watchMemories } from "./lib/bench-memory";
import { keepsGrowing } from "./lib/growth";
import { SITE } from "./lib/site";
import { type StaticServer, serveFolder } from "./lib/static-server";

const SAMPLES = 21;
const CYCLES = 100;
const CYCLES_A_SAMPLE = 5;
const FIGURE_MS = 3000;

const QUANTITIES = ["wasm MB", "JS heap MB", "DOM nodes", "listeners"] as const;
type Sample = Record<(typeof QUANTITIES)[number], number>;

interface Soak {
  title: string;
  samples: Sample[];
}

declare global {
  interface Window {
    soakFrames: number;
  }
}

/** Runs in every document, before its own scripts. */
function countFrames(): void {
  if (self.origin === "null") return; // The sandbox cannot reach the page.
  const page = window.top ?? window;
  page.soakFrames ??= 0;
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    page.soakFrames++;
    return request(callback);
  };
}

async function open(browser: Browser, url: string): Promise<Tab> {
  const tab = await Tab.open(browser);
  await tab.page.addInitScript(watchMemories);
  await tab.page.addInitScript(countFrames);
  await tab.page.goto(url);
  return tab;
}

async function sample(tab: Tab): Promise<Sample> {
  const wasm = await wasmMB(tab);
  const metric = await tab.metrics();
  return {
    "wasm MB": wasm,
    "JS heap MB": metric("JSHeapUsedSize") / 1e6,
    "DOM nodes": metric("Nodes"),
    listeners: metric("JSEventListeners"),
  };
}

/** Samples a page at even intervals, and calls `pass` to fill the time between. */
async function soakPage(tab: Tab, name: string, minutes: number, pass: () => Promise<void>): Promise<Soak> {
  const samples: Sample[] = [];
  const start = Date.now();
  let frames = 0;
  while (samples.length < SAMPLES) {
    do await pass();
    while (Date.now() - start < (minutes * 60_000 * (samples.length + 1)) / SAMPLES);
    samples.push(await sample(tab));
    const before = frames;
    frames = await tab.page.evaluate(() => window.soakFrames);
    if (frames === before) throw new Error(`${name} has stopped drawing`);
  }
  await tab.close();
  return { title: `${name}, ${minutes} minutes, ${frames} frames`, samples };
}

async function soakLab(browser: Browser, site: StaticServer, minutes: number): Promise<Soak> {
  const tab = await open(browser, site.url);
  await tab.page.waitForFunction(() => Boolean(window.steplab));
  return soakPage(tab, "The default page", minutes, () => sleep(1000));
}

async function soakFigures(browser: Browser, name: string, url: string, minutes: number): Promise<Soak> {
  const tab = await open(browser, url);
  const count = await tab.page.locator("step-lab").count();
  let visits = 0;
  const visitNext = (): Promise<void> =>
    tab.page.evaluate(async (index) => {
      const figure = document.querySelectorAll("step-lab")[index];
      figure?.scrollIntoView({ block: "center", behavior: "instant" });
      figure?.play();
      await figure?.status();
    }, visits++ % count);
  return soakPage(tab, `${name}, its ${count} figures in turn`, minutes, () =>
    visitNext().then(() => sleep(FIGURE_MS)),
  );
}

async function soakElement(browser: Browser, site: StaticServer, leak: boolean): Promise<Soak> {
  serveExtraPages(site);
  const tab = await open(browser, `${site.url}host.html`);
  const samples: Sample[] = [];
  for (let cycle = 1; cycle <= CYCLES; cycle++) {
    await tab.page.evaluate(
      async ([leak, own]) => {
        const figure = document.createElement("step-lab");
        if (own) figure.innerHTML = '<script type="text/steplab">function update() {}</script>';
        document.body.append(figure);
        while (!(await figure.status()).lanes[0]?.steps) await new Promise(requestAnimationFrame);
        figure.remove();
        if (leak) addEventListener("resize", () => figure.restart());
      },
      [leak, cycle % 2 === 1],
    );
    if (cycle % CYCLES_A_SAMPLE === 0) samples.push(await sample(tab));
  }
  await tab.close();
  const planted = leak ? ", with a planted leak that must be found" : "";
  return { title: `An element added, run and removed ${CYCLES} times${planted}`, samples };
}

/** Prints each series at five points, and returns whether all of them level off. */
function report({ title, samples }: Soak): boolean {
  console.log(`\n${title}`);
  const verdicts = QUANTITIES.map((quantity) => {
    const series = samples.map((s) => s[quantity]);
    const level = !keepsGrowing(series);
    const brief = [0, 0.25, 0.5, 0.75, 1].map((at) => series[Math.round(at * (series.length - 1))] ?? 0);
    const cells = brief.map((value) => value.toFixed(quantity.endsWith("MB") ? 2 : 0).padStart(9));
    console.log(`  ${quantity.padEnd(11)}${cells.join("")}   ${level ? "levels off" : "KEEPS GROWING"}`);
    return level;
  });
  return verdicts.every(Boolean);
}

const minutes = Number(process.argv[2] ?? 20);
if (!(minutes > 0)) {
  console.error("Usage: scripts/ts scripts/soak.ts [MINUTES]");
  process.exit(2);
}
const site = await serveFolder(SITE);
const article = await serveArticle();
const browser = await launch();
try {
  const pages = await Promise.all([
    soakLab(browser, site, minutes),
    soakFigures(browser, "The lesson", `${site.url}lesson.html`, minutes),
    soakFigures(browser, "Its second part", `${site.url}inside.html`, minutes),
    soakFigures(browser, "The example article", article.url, minutes),
  ]);
  const verdicts = [...pages.map(report), report(await soakElement(browser, site, false))];
  const missedLeak = report(await soakElement(browser, site, true));
  if (missedLeak || !verdicts.every(Boolean)) process.exitCode = 1;
} finally {
  await browser.close();
  await Promise.all([site.close(), article.close()]);
}
