import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { SITE } from "../../../scripts/lib/site";
import { type StaticServer, serveFolder } from "../../../scripts/lib/static-server";

/** Each test gets a server of its own for the built site, and fails on any uncaught error in its page. */
export const test = base.extend<{ site: StaticServer }>({
  site: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const site = await serveFolder(SITE);
    await use(site);
    await site.close();
    expect(errors).toEqual([]);
  },
});

export { expect, SITE };

/** Opens the lab or an embed, and waits until it runs. */
export async function open(page, url) {
  await page.goto(url);
  await page.waitForFunction(() =>
    window.steplab?.status().lanes.every((lane) => lane.frames.length > 0 || window.steplab.status().paused),
  );
}

/** The lab's controls are there before its program, so this waits for that. */
export function status(page) {
  return page.evaluate(async () => {
    while (!window.steplab) await new Promise((later) => setTimeout(later, 20));
    return window.steplab.status();
  });
}

/** Returns axe-core's violations in a page or frame, as short lines. */
export async function violations(frame) {
  await frame.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const results = await frame.evaluate(() => window.axe.run(document, { iframes: false }));
  return results.violations.map((v) => `${v.id}: ${v.nodes.map((node) => node.target).join(", ")}`);
}
