import { execFileSync } from "node:child_process";
import { openHeld, tick } from "./support/clock";
import { expect, status, test } from "./support/fixtures";
import { lane, openDrawer, PAINTERS, press, run } from "./support/lab";
import { LANE_A, patch, pixels } from "./support/pixels";

/** Finds the crate in the lane's own colour, on the page. */
async function crate(page) {
  const scene = lane(page, "A").locator(".scene");
  const [box, found] = [await scene.boundingBox(), patch(await pixels(page, scene), LANE_A)];
  return { x: box.x + found.x * box.width, y: box.y + found.y * box.height };
}

test("a flight replays to the same hash from its link, on another device, and in the command", async ({
  page,
  site,
}) => {
  await openHeld(page, `${site.url}?painter=canvas&scene=drone&display=144,24&jitter=0,20`);
  await openDrawer(page, "Record and replay");
  await press(page, "Record");
  for (const key of ["ArrowLeft", "KeyS", "Space"]) {
    await page.keyboard.down(key);
    await run(page, 25);
    await page.keyboard.up(key);
  }
  await expect(lane(page, "B").locator(".note")).toContainText("Flown by hand");
  await expect(page.locator(".twins-text").first()).toHaveText(/A and B are identical through step \d\d/);
  await press(page, "Stop");
  await tick(page);
  const link = await page.getByRole("textbox", { name: "Link to this recording" }).inputValue();

  await openHeld(page, link.replace("display=144,24", "display=30,75"));
  await run(page, 120);
  await expect(page.locator(".flight")).toHaveText(/A: The replay matches.*B: The replay matches/s);
  const inputs = new URL(link).searchParams.get("inputs");
  const report = JSON.parse(execFileSync("dist/steplab", ["run", "--inputs", inputs, "--json"]));
  expect(report.lanes[1].hash).toBe((await status(page)).lanes[0].replay.hash);

  await page.getByLabel("A recording to replay").fill(inputs.slice(0, -9));
  await press(page, "Open");
  await expect(page.getByRole("alert")).toContainText("truncated");
  expect((await status(page)).settings).toContain(inputs);
});

test("lanes with uneven steps are said to part", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas&scene=bounce&loop=variable&display=144,15`);
  await openDrawer(page, "Record and replay");
  await run(page, 30);
  await expect(page.locator(".twins-text").first()).toContainText("differ from step 1 on");
});

for (const painter of PAINTERS) {
  test(`a crate follows the mouse, and the picture traps neither the wheel nor Tab (${painter})`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width: 1100, height: 500 });
    await openHeld(page, `${site.url}?painter=${painter}&scene=bounce`);
    await run(page, 2);
    const from = await crate(page);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await run(page, 3);
    await page.mouse.move(from.x + 150, from.y + 20);
    await run(page, 60);
    const held = await crate(page);
    expect(Math.hypot(held.x - from.x - 150, held.y - from.y - 20)).toBeLessThan(30);
    await page.mouse.up();
    expect((await status(page)).determinism[0].identical).toBe(true);

    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await page.getByRole("button", { name: "Full screen" }).focus();
    await page.keyboard.press("Tab");
    await expect(lane(page, "A").locator("summary").first()).toBeFocused();
  });
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });

  async function swipe(page, { x, y }, dx, dy) {
    const session = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", [{ x, y }]);
    for (let n = 1; n <= 8; n++) {
      await send("touchMove", [{ x: x + (dx * n) / 8, y: y + (dy * n) / 8 }]);
      await tick(page, 3);
    }
    await send("touchEnd", []);
  }

  test("a finger on a crate moves it, and anywhere else scrolls", async ({ page, site }) => {
    await openHeld(page, `${site.url}?painter=canvas&scene=bounce&loop=fixed`);
    await run(page, 2);
    const from = await crate(page);
    await swipe(page, from, 150, -30);
    expect((await crate(page)).x).toBeGreaterThan(from.x + 100);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipe(page, { x: from.x, y: from.y + 130 }, 0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });

  test("a finger drags a slider along, and scrolls across it", async ({ page, site }) => {
    await openHeld(page, `${site.url}?painter=canvas`);
    const rail = await page.locator(".control[data-key=cap] .rail").boundingBox();
    await swipe(page, { x: rail.x + 0.3 * rail.width, y: rail.y }, 0.2 * rail.width, 0);
    await swipe(page, { x: rail.x + 0.9 * rail.width, y: rail.y }, 0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect((await status(page)).settings).toBe("cap=15&painter=canvas");
  });
});
