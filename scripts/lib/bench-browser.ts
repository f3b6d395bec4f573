// What the benchmarks and the soak share: a browser, and a page whose own counters can be read.

import { type Browser, type CDPSession, chromium, type Page } from "@playwright/test";
import { run } from "./shell";
import type { StaticServer } from "./static-server";

export const VIEWPORT = { width: 1100, height: 760 };

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: run("scripts/find-chromium", []), args: ["--enable-unsafe-swiftshader"] });
}

const EXTRA_PAGES: Record<string, string> = {
  "host.html": '<!doctype html><script src="steplab.js"></script><body>',
  "text.html": `<!doctype html><title>Text</title><h1>A page of text</h1>${"<p>A game moves in steps.".repeat(40)}`,
};

/** Adds text.html, and host.html with only the element. That has the site's origin, so its figures share its counters. */
export function serveExtraPages(site: StaticServer): void {
  site.hook = (path, response) => {
    const page = EXTRA_PAGES[path];
    return Boolean(page && response.writeHead(200, { "Content-Type": "text/html" }).end(page));
  };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** A page with a process, a cache and a storage of its own. */
export class Tab {
  private failure?: Error;

  private constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
  ) {
    page.on("pageerror", (error) => {
      this.failure ??= error;
    });
  }

  static async open(browser: Browser): Promise<Tab> {
    const page = await browser.newPage({ viewport: VIEWPORT });
    page.setDefaultTimeout(120_000);
    const cdp = await page.context().newCDPSession(page);
    // The thread's own CPU time, which other programs on the machine do not add to.
    await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
    return new Tab(page, cdp);
  }

  /** Reads Chromium's counters. It throws if the page has, since a page that has stopped measures well. */
  async metrics(): Promise<(name: string) => number> {
    if (this.failure) throw this.failure;
    const { metrics } = await this.cdp.send("Performance.getMetrics");
    return (name) => {
      const metric = metrics.find((m) => m.name === name);
      if (!metric) throw new Error(`Chromium has no metric ${name}`);
      return metric.value;
    };
  }

  /** Returns the size of the canvas that the scenes are on. */
  canvasSize(): Promise<{ width: number; height: number }> {
    return this.page.locator(".surface canvas").evaluate(({ width, height }: HTMLCanvasElement) => ({ width, height }));
  }

  close(): Promise<void> {
    return this.page.close();
  }
}
