// The lab between its first paint and its first frame.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { underPolicy } from "./support/check";
import { holdTime } from "./support/clock";
import { SITE, status } from "./support/fixtures";
import { expect, programs, test } from "./support/host";
import { lane, run, slider } from "./support/lab";
import { CRATE, patch, pixels } from "./support/pixels";

/** Holds back the files that match, and returns the function that lets them through. */
async function hold(page, pattern) {
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

const started = (page) => page.waitForFunction(() => window.steplab, null, { polling: 20 });
const places = (page) =>
  page
    .locator(".lane, .scene, .dock .thumb")
    .evaluateAll((all) =>
      all.map((element) => Object.values(element.getBoundingClientRect().toJSON()).map(Math.round)),
    );

test("the first paint has the scene and the controls, and what the reader does meanwhile counts", async ({
  page,
  site,
}) => {
  const refused = underPolicy(page, site);
  await holdTime(page);
  const [script, program] = [await hold(page, "**/lab-*.js"), await hold(page, "**/*.wasm.gz")];
  await page.goto(`${site.url}?painter=canvas`, { waitUntil: "commit" });
  await expect(page.locator(".dock")).toHaveCSS("display", "grid");
  const first = await places(page);
  await slider(page, "cap").fill("7");
  await slider(page, "step").fill("10");
  expect(patch(await pixels(page, lane(page, "B").locator(".scene")), CRATE.light).count).toBeGreaterThan(300);

  script();
  await expect(page.getByRole("progressbar")).toBeAttached();
  await page.keyboard.press("ArrowRight");
  // This drag is still going on when the program comes.
  const rail = await page.locator("[data-key=lag] .rail").boundingBox();
  await page.mouse.move(rail.x + 0.1 * rail.width, rail.y);
  await page.mouse.down();
  await expect(page.locator("[data-key=lag] output")).toHaveText("10");

  program();
  await started(page);
  expect((await status(page)).settings).toBe("step=11&cap=7&lag=10&painter=canvas");
  await page.mouse.move(rail.x + 0.3 * rail.width, rail.y);
  await page.mouse.up();
  await expect(page).toHaveURL(`${site.url}?step=11&cap=7&lag=30&painter=canvas`);
  await expect(page.getByLabel("Frame lag in ms")).toHaveValue("30");
  await expect(slider(page, "lag")).toBeFocused();
  await run(page, 5);
  await expect(page.locator(".poster")).toHaveCount(0);
  expect(refused).toEqual([]);

  await page.goto(`${site.url}?painter=canvas`);
  await started(page);
  await run(page, 5);
  expect(await places(page)).toEqual(first);
});

test("a link shows its own scene and lanes while it loads, and keeps what no slider can show", async ({
  page,
  site,
}) => {
  const program = await hold(page, "**/*.wasm.gz");
  await page.goto(`${site.url}?scene=stack&step=10,20,40&lag=4&painter=canvas`);
  await expect(page.locator("#poster-stack")).toBeAttached();
  await expect(page.locator('.lane use[href="#poster-stack"]')).toHaveCount(3);
  await expect(slider(page, "lag")).toHaveValue("4");
  await expect(page.getByText("No step cap")).toHaveCount(0);
  await expect(page.locator("[data-key=step] output")).toHaveText("…");
  program();
  await started(page);
  await expect(lane(page, "C").getByRole("heading")).toHaveText(/40.ms/);
  expect((await status(page)).settings).toBe("scene=stack&step=10,20,40&lag=4&painter=canvas");
});

test("on a slow link the light program runs, unless Ebitengine was asked for", async ({ page, site }) => {
  const rests = [];
  site.hook = (path, response) => {
    if (!path.startsWith("full-")) return false;
    const file = readFileSync(join(SITE, path));
    response.writeHead(200, { "Cache-Control": "no-store" }).write(file.subarray(0, 40_000));
    rests.push(() => response.end(file.subarray(40_000)));
    return true;
  };
  await holdTime(page);
  const wait = () => page.evaluate(() => window.handClock.skip(100));
  const painter = () => page.locator(".surface canvas").getAttribute("data-painter");

  await page.goto(site.url);
  await expect.poll(() => wait().then(() => programs(site)), { intervals: [50] }).toHaveLength(2);
  await started(page);
  expect(await painter()).toBe("canvas");
  await expect(page.locator(".notice")).toHaveCount(0);

  await page.goto(`${site.url}?painter=webgl`);
  await expect.poll(() => rests).toHaveLength(2);
  for (let n = 0; n < 5; n++) await wait().then(() => page.waitForTimeout(100));
  rests[1]();
  await started(page);
  expect(await painter()).toBe("webgl");
});
