import type { Frame, Page } from "@playwright/test";
import { type StaticServer, serveFolder } from "../../../scripts/lib/static-server";
import { test as base, expect, SITE } from "./fixtures";

const EVENTS = ["steplab-ready", "steplab-change", "steplab-verdict", "steplab-health", "steplab-error"];

interface Options {
  head?: string;
  headers?: Record<string, string>;
  sameSite?: boolean;
  waitUntil?: "domcontentloaded";
}

export interface Host {
  /** The usual script tag. */
  script: string;
  /** Opens a page with this body, on another site than Steplab's unless `sameSite`. The origin always differs. */
  open(body: string, options?: Options): Promise<void>;
}

/** Adds somebody else's site. Its pages note the element's events in `heard`, and any uncaught error fails the test. */
export const test = base.extend<{ host: Host }>({
  host: async ({ page, site }, use) => {
    const server = await serveFolder(SITE, "/unused/");
    const script = `<script src="${site.url}steplab.js" defer></script>`;
    await page.addInitScript((types) => {
      window.heard = [];
      for (const type of types) addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
    }, EVENTS);
    await use({
      script,
      open: async (body, { head = script, headers = {}, sameSite = false, waitUntil } = {}) => {
        server.hook = (_, response) => {
          response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...headers });
          response.end(`<!doctype html><html lang="en"><title>Host</title>${head}<body>${body}`);
          return true;
        };
        await page.goto(sameSite ? server.url : server.url.replace("127.0.0.1", "localhost"), { waitUntil });
      },
    });
    await server.close();
  },
});

export { expect };

export const figure = (page: Page, index = 0) => page.locator("step-lab").nth(index);
export const statusOf = (page: Page, index = 0) => figure(page, index).evaluate((element) => element.status());
export const heightOf = (page: Page) => figure(page).evaluate((element) => element.offsetHeight);
export const programs = (site: StaticServer) => site.requests.filter((path) => path.endsWith(".wasm.gz"));

export function heard(page: Page, type: string) {
  return page.evaluate((name) => window.heard.filter((event) => event.type === `steplab-${name}`), type);
}

/** Returns a figure's frame, once it runs. */
export async function frameOf(page: Page, index = 0): Promise<Frame> {
  await statusOf(page, index);
  return (await figure(page, index).locator("iframe").elementHandle()).contentFrame();
}

/** Writes attributes in one go, removing those that are null, and returns the status that follows. */
export function write(page: Page, attributes: Record<string, string | null>) {
  return figure(page).evaluate((element, all) => {
    for (const [name, value] of Object.entries(all)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
    return element.status();
  }, attributes);
}

/** Waits for the first figure to have run a step. */
export function runs(page: Page) {
  return expect.poll(async () => (await statusOf(page)).lanes.at(-1).steps).toBeGreaterThan(0);
}

/** Lets a page or frame draw twice, so that its observers have reported. */
export function settle(frame: Page | Frame) {
  return frame.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Makes a server add headers to every answer. */
export function sendHeaders(site: StaticServer, headers: Record<string, string>): void {
  site.hook = (_, response) => void response.setHeaders(new Map(Object.entries(headers)));
}
