import { openHeld, tick } from "./support/clock";
import { expect, open, status, test } from "./support/fixtures";
import { drag, lane, openDrawer, PAINTERS, press, run, slider, verdicts } from "./support/lab";
import { CRATE, difference, patch, pixels } from "./support/pixels";

for (const painter of PAINTERS) {
  test(`dragging Frame lag spirals one lane and slows the other, and both recover (${painter})`, async ({
    page,
    site,
  }) => {
    await openHeld(page, `${site.url}${painter === "canvas" ? "?painter=canvas" : ""}`);
    await expect(page.locator(".surface canvas")).toHaveAttribute("data-painter", painter);
    await expect(page.locator(".lane h2")).toHaveText(["No step cap", "Step cap 5"]);
    const look = async () => [
      await pixels(page, lane(page, "A").locator(".scene")),
      await pixels(page, lane(page, "B").locator(".scene")),
    ];
    const movement = async (frames) => {
      const before = await look();
      await run(page, frames);
      return (await look()).map((after, i) => difference(before[i], after));
    };
    await run(page, 20);
    expect(patch((await look())[0], CRATE.light).count).toBeGreaterThan(300);
    expect(Math.min(...(await movement(15)))).toBeGreaterThan(0.003);

    await drag(page, "lag", 0.3);
    await expect(slider(page, "lag")).toHaveValue("30");
    await expect(page).toHaveURL(/lag=30/);
    await run(page, 380); // into the frame of 100 steps, which lasts 3 s
    expect(await verdicts(page)).toEqual(["spiral", "slow"]);
    await expect(lane(page, "A").locator(".caption")).toContainText("costs 30 ms");
    await expect(lane(page, "B").locator(".caption")).toContainText("0.67×");
    const [frozen, slow] = await movement(20);
    expect(frozen).toBe(0);
    expect(slow).toBeGreaterThan(0.003);
    await expect(page.locator("[data-announcer] p")).toHaveText([
      /Lane ., .*: (Spiral|Slow|Losing)/,
      /Lane ., .*: (Spiral|Slow|Losing)/,
    ]);

    await drag(page, "lag", 0);
    await run(page, 150);
    expect(await verdicts(page)).toEqual(["steady", "steady"]);
    expect(Math.min(...(await movement(15)))).toBeGreaterThan(0.003);
  });

  test(`the lab spirals on the browser's own timestamps (${painter})`, async ({ page, site }) => {
    await open(page, `${site.url}?painter=${painter}`);
    await slider(page, "lag").fill("40");
    await expect.poll(() => verdicts(page)).toEqual(["spiral", "slow"]);
    for (const l of (await status(page)).lanes)
      expect(l.simulated_ms + l.waiting_ms + l.dropped_ms).toBeCloseTo(l.real_ms, 6);
  });
}

test("both painters draw the same picture", async ({ browser, site }) => {
  const pictures = [];
  for (const painter of PAINTERS) {
    const page = await browser.newPage({ deviceScaleFactor: 1.5, viewport: { width: 700, height: 760 } });
    await openHeld(page, `${site.url}?painter=${painter}&lag=25`);
    await run(page, 50);
    pictures.push(await pixels(page, page.locator(".surface")));
    const sizes = await page
      .locator(".surface canvas")
      .evaluate((c) => [c.width, 1.5 * c.getBoundingClientRect().width]);
    expect(sizes[0]).toBeCloseTo(sizes[1], 1);
    await page.close();
  }
  expect(difference(...pictures)).toBeLessThan(0.004);
});

test("frames follow the spiral table", async ({ page, site }) => {
  await openHeld(page, `${site.url}?lag=30&painter=canvas`);
  await run(page, 600);
  const steps = (await status(page)).lanes.map((l) => l.frames.slice(0, 12).map((f) => f.steps));
  expect(steps).toEqual([
    [0, 1, 2, 3, 5, 8, 12, 19, 29, 44, 67, 100],
    [0, 1, 2, 3, 5, 5, 5, 5, 5, 5, 5, 5],
  ]);
});

test("a hung lane says so, and starts again when a setting changes", async ({ page, site }) => {
  await openHeld(page, `${site.url}?lag=100&painter=canvas`);
  await run(page, 400);
  await expect(lane(page, "A").getByText("Frozen", { exact: true })).toBeVisible();
  await slider(page, "lag").fill("0");
  await run(page, 60);
  await expect(lane(page, "A").locator(".verdict")).toHaveText("Keeping up");
  expect((await status(page)).lanes[0].steps).toBeGreaterThan(40);
});

test("pause, one frame forward and restart", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  const frames = async () => (await status(page)).lanes.map((l) => l.frames.length);
  await run(page, 30);
  await press(page, "Pause");
  await tick(page, 10);
  expect(await frames()).toEqual([30, 30]);
  expect(await page.evaluate(() => window.handClock.waiting())).toBe(0);
  await press(page, "Next frame");
  await tick(page, 10);
  expect(await frames()).toEqual([31, 31]);
  await press(page, "Restart");
  await press(page, "Play");
  await tick(page, 6);
  expect(await frames()).toEqual([5, 5]);
});

test("only a real click burns, and the watchdog ends it", async ({ page, site }) => {
  await open(page, `${site.url}?painter=canvas&lag=60&loop=unguarded&burn=on`);
  await expect(page.locator(".notice[data-topic=settings]")).toContainText("burn");
  await openDrawer(page, "Loops and devices");
  const burn = page.getByRole("switch", { name: "Burn real CPU" });
  await burn.evaluate((input) => input.click());
  expect((await status(page)).burn).toBe(false);
  await press(page, "Pause");
  await press(page, "Restart");
  await burn.click();
  expect((await status(page)).burn).toBe(true);
  await press(page, "Play");
  await expect(page.locator(".notice[data-topic=watchdog]")).toBeVisible();
  await expect(burn).not.toBeChecked();
});
