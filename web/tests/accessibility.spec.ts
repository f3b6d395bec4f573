// Every page as it opens, and on a projector. A page's own tests run axe-core on its later states.

import { readdirSync } from "node:fs";
import { openHeld } from "./support/clock";
import { expect, open, test, violations } from "./support/fixtures";
import { lane, press, run, slider } from "./support/lab";

/** Each page, and something that it has once it is ready. */
const PAGES = {
  "index.html": ".lane[data-verdict]",
  "embed.html": ".lane[data-verdict]",
  "lesson.html": "#start .present",
  "inside.html": "#start .present",
  "check.html": ".results .outcome",
  "frames.html": ".sources button",
  "command.html": "main a",
};

test("no page is left out", () => {
  // Nobody sees the runner: it holds a reader's game.
  const pages = readdirSync("web/pages").filter((name) => name.endsWith(".html") && name !== "runner.html");
  expect(Object.keys(PAGES).sort()).toEqual(pages);
});

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, contextOptions: { reducedMotion: "reduce" } });

    for (const [name, ready] of Object.entries(PAGES)) {
      test(`axe-core finds nothing in ${name}`, async ({ page, site }) => {
        await page.goto(`${site.url}${name}?painter=canvas`);
        await expect(page.locator(ready).first()).toBeVisible();
        expect(await violations(page)).toEqual([]);
      });
    }

    test("nor in a symptom, on a projector, on a slide or in an exercise", async ({ page, site }) => {
      for (const address of ["?scene=jump&mistake=camera,none&painter=canvas", "embed.html"]) {
        await open(page, site.url + address);
        await press(page, "Next frame");
        expect(await violations(page), address).toEqual([]);
        await press(page, "Full screen");
        await expect(page.locator(".projected")).toBeVisible();
        expect(await violations(page), address).toEqual([]);
      }
      await page.goto(`${site.url}inside.html#speed`);
      await page.locator(".section-bar .present").click();
      await press(page, "Show the answer");
      expect(await violations(page)).toEqual([]);
      await page.goto(`${site.url}lesson.html?exercise=fix-slow`);
      await expect(page.locator(".alone")).toBeVisible();
      expect(await violations(page)).toEqual([]);
    });
  });
}

test("axe-core does find a fault", async ({ page, site }) => {
  await open(page, `${site.url}embed.html`);
  await page.evaluate(() => document.querySelector("main").append(document.createElement("button")));
  expect(await violations(page)).toEqual([expect.stringContaining("button-name")]);
});

test("a screen reader hears each headline that comes to stay, once, and none of the numbers between", async ({
  page,
  site,
}) => {
  await openHeld(page, `${site.url}?loop=unguarded&scene=spinner&painter=canvas`);
  await page.evaluate(() => {
    window.spoken = [];
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
      const hear = () => window.spoken.push(region.textContent);
      new MutationObserver(hear).observe(region, { subtree: true, childList: true, characterData: true });
    }
  });
  const heard = async (seconds) => {
    // The observer reports once for each call.
    for (let n = 0; n < 6 * seconds; n++) await run(page, 10);
    const spoken = await page.evaluate(() => window.spoken.splice(0));
    return spoken.map((text) => /: (.*?)\./.exec(text)[1]);
  };
  expect(await heard(2)).toEqual([]);
  await slider(page, "lag").fill("100");
  expect(await heard(7)).toEqual(["Spiral of death", "Hung"]);
  await slider(page, "lag").fill("0");
  expect(await heard(3)).toEqual(["Keeping up"]);
  await expect(lane(page, "A").locator(".verdict")).toHaveText("Keeping up");
});
