// The rows on what a first visit costs: the download, and the time until something moves.

import { Tab } from "./bench-browser";
import type { Stage } from "./bench-stage";
import { alternate, type Line, type Pairs, ratio } from "./bench-table";
import { downloads } from "./site";

/** Bytes a second, and ms. */
const BROADBAND = { offline: false, downloadThroughput: 50e6 / 8, uploadThroughput: -1, latency: 20 };
const SLOW = { ...BROADBAND, downloadThroughput: 1.6e6 / 8, latency: 150 };
/** Whether the host compresses pages, scripts and style sheets, by its name in a row. */
const HOSTS = { gzip: true, "no gzip": false };

declare global {
  interface Window {
    benchFirstMove: Promise<number>;
  }
}

/** Runs before the page's scripts. The time is that of the frame after the first step's, when that one is on show. */
function watchFirstMove(): void {
  const real = window.requestAnimationFrame.bind(window);
  window.benchFirstMove = new Promise((moved) => {
    window.requestAnimationFrame = (callback) =>
      real((timestamp) => {
        callback(timestamp);
        if (window.steplab?.status?.().lanes[0]?.steps) real(() => moved(performance.now()));
      });
  });
}

function firstPaintTime(): Promise<number> {
  return new Promise((painted) => {
    const observer = new PerformanceObserver((list) => {
      for (const entry of list.getEntriesByName("first-contentful-paint")) painted(entry.startTime);
    });
    observer.observe({ type: "paint", buffered: true });
  });
}

/** Returns a way to time one first visit to a page, over a link. */
function visitor(
  stage: Stage,
  link: typeof SLOW,
  time: () => Promise<number>,
): (page: string) => () => Promise<number> {
  return (page) => async () => {
    const tab = await Tab.open(stage.browser);
    await tab.page.addInitScript(watchFirstMove);
    await tab.cdp.send("Network.enable");
    await tab.cdp.send("Network.emulateNetworkConditions", link);
    await tab.page.goto(stage.site.url + page, { waitUntil: "commit" });
    return tab.page.evaluate(time).finally(() => tab.close());
  };
}

async function* onEachHost(stage: Stage, measure: (host: string) => Promise<Line>): AsyncGenerator<Line> {
  for (const [host, compresses] of Object.entries(HOSTS)) {
    stage.site.compresses = compresses;
    yield await measure(host);
  }
}

export function firstPaint(stage: Stage): AsyncGenerator<Line> {
  const visit = visitor(stage, SLOW, firstPaintTime);
  return onEachHost(stage, async (host) => {
    const times = await alternate(7, visit("index.html"), visit("text.html"));
    return ratio(`First paint at 1.6 Mbit/s, ${host}: lab ÷ bare text`, times, "ms");
  });
}

export async function* firstMove(stage: Stage): AsyncGenerator<Line> {
  const race = (link: typeof SLOW): Promise<Pairs> => {
    const visit = visitor(stage, link, () => window.benchFirstMove);
    return alternate(3, visit("index.html"), visit("embed.html"));
  };
  yield* onEachHost(stage, async (host) =>
    ratio(`First move at 1.6 Mbit/s, ${host}: lab ÷ light figure`, await race(SLOW), "ms"),
  );
  yield ratio("The same at 50 Mbit/s, where the lab loads Ebitengine", await race(BROADBAND), "ms");
}

export function sizes(): Line[] {
  return downloads().map(({ what, bytes, limit }) => ({
    what: `${what}, gzipped`,
    rounds: [bytes / 1e3],
    unit: " KB",
    target: { atMost: limit / 1e3 },
  }));
}
