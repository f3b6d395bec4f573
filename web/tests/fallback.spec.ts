import { holdTime, openHeld, tick } from "./support/clock";
import { status } from "./support/fixtures";
import { expect, figure, frameOf, heard, programs, runs, statusOf, test, write } from "./support/host";
import { drag, lane, run, slider } from "./support/lab";
import { CRATE, patch, pixels } from "./support/pixels";

const canvas = (page) => page.locator(".surface canvas");
const crates = async (page) => patch(await pixels(page, lane(page, "B").locator(".scene")), CRATE.light).count;

// Ebitengine keeps the WebGL functions that it finds at start-up. One that throws is a panic in Go.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      if (window.webGLBroken) throw new Error("no drawing today");
      drawElements.apply(this, args);
    };
  }),
);

function breakWebGL() {
  window.webGLBroken = true;
}

async function lightRuns(page) {
  await expect(canvas(page)).toHaveAttribute("data-painter", "canvas");
  await page.waitForFunction(() => window.steplab, null, { polling: 20 });
  await run(page, 60);
  expect((await status(page)).lanes[1].steps).toBeGreaterThan(20);
  expect(await crates(page)).toBeGreaterThan(300);
}

test("Ebitengine runs on a host that forbids gamepads", async ({ page, site }) => {
  site.hook = (_, response) => void response.setHeader("Permissions-Policy", "gamepad=()");
  await openHeld(page, site.url);
  await run(page, 60);
  expect(await page.evaluate(() => document.featurePolicy.allowsFeature("gamepad"))).toBe(false);
  await expect(canvas(page)).toHaveAttribute("data-painter", "webgl");
  expect((await status(page)).lanes[1].steps).toBeGreaterThan(40);
  expect(await crates(page)).toBeGreaterThan(300);
  expect(programs(site)).toHaveLength(1);
});

test("when the full program exits, the light one takes over the experiment", async ({ page, site }) => {
  await openHeld(page, `${site.url}?step=10`);
  await drag(page, "lag", 0.03);
  let download = null;
  await page.route("**/light-*", (route) => {
    download = route;
  });

  await page.evaluate(breakWebGL);
  await tick(page, 2);
  await expect.poll(() => Boolean(download)).toBe(true);
  // A change that is made while the light program loads counts.
  await slider(page, "cap").press("ArrowRight");
  await download.continue();

  await lightRuns(page);
  await expect(page.locator(".notice")).toContainText("Ebitengine stopped");
  expect((await status(page)).settings).toBe("step=10&cap=6&lag=3");
  // The dead program's listeners stay quiet.
  await page.setViewportSize({ width: 1000, height: 700 });
  await run(page, 5);
});

test("a full program that exits as it starts gives way to the light one", async ({ page, site }) => {
  await page.addInitScript(() => {
    const create = document.createElement.bind(document);
    // Only Ebitengine makes one of these.
    document.createElement = (tag) => create(tag === "meta" ? "not a tag" : tag);
  });
  await holdTime(page);
  await page.goto(site.url);
  await lightRuns(page);
  expect(programs(site)).toEqual([expect.stringMatching(/^full/), expect.stringMatching(/^light/)]);
});

test("a figure whose full program exits keeps the reader's changes, and still obeys its page", async ({
  page,
  host,
}) => {
  await host.open('<step-lab painter="webgl" controls="cap"></step-lab>');
  const frame = await frameOf(page);
  await slider(frame, "cap").press("ArrowRight");
  await frame.evaluate(breakWebGL);
  await expect(canvas(frame)).toHaveAttribute("data-painter", "canvas");
  await runs(page);
  expect((await write(page, { lag: "2" })).settings).toBe("cap=6&lag=2&painter=webgl&controls=cap");
  await figure(page).evaluate((element) => element.pause());
  expect((await statusOf(page)).paused).toBe(true);
  expect(await heard(page, "error")).toEqual([]);
});
