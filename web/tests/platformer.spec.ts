// The platformer's keys and buttons. Its rules are tested in Go.

import { openHeld, tick } from "./support/clock";
import { expect, status, test, violations } from "./support/fixtures";
import { lane, openDrawer, press, run } from "./support/lab";

const stats = async (page, key) => (await status(page)).lanes.map((each) => each.scene_stats[key]);

test("the keys drive every lane, and the page keeps those that the scene has no use for", async ({ page, site }) => {
  await page.setViewportSize({ width: 1100, height: 500 });
  await openHeld(page, `${site.url}?painter=canvas&scene=jump&loop=variable&display=144,30`);
  await lane(page, "B").locator(".scene").click();
  const top = await page.evaluate(() => scrollY);
  for (const key of ["Space", "KeyX", "ArrowUp"]) {
    await page.keyboard.press(key);
    await run(page, 50);
  }
  expect([await stats(page, "presses_seen"), await stats(page, "throws"), await stats(page, "run_mps")]).toEqual([
    [2, 2],
    [1, 1],
    [0, 0],
  ]);
  await expect(page.locator(".note")).toHaveText([/Jump 1.76 m/, /Jump 1.60 m/]);
  expect(await page.evaluate(() => scrollY)).toBe(top);
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top);
});

test("a mistake is picked, heads its lane, shows its line and is cured", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas&loop=variable&display=144`);
  await expect(page.getByLabel("Mistake")).toBeHidden();
  await page.getByLabel("Scene", { exact: true }).selectOption("jump");
  await page.getByLabel("Mistake", { exact: true }).selectOption("speed");
  await run(page, 60);
  await expect(page.locator(".verdict")).toHaveText("Runs too fast");
  await expect(page.locator(".code")).toContainText("x += 0.1");
  await openDrawer(page, "Details");
  await status(page);
  await run(page, 12);
  await press(page, "Write the right line");
  expect((await status(page)).settings).not.toContain("mistake");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  for (const path of ["index.html", "embed.html"]) {
    test(`two thumbs run and jump at once, with the picture in sight (${path})`, async ({ page, site }) => {
      await openHeld(page, `${site.url}${path}?painter=canvas&scene=jump`);
      const thumb = async (name, id) => {
        const button = page.getByRole("button", { name, exact: true });
        await expect(button).toBeInViewport({ ratio: 1 });
        const { x, y, height } = await button.boundingBox();
        const scene = await page.locator(".scene").first().boundingBox();
        expect([y >= scene.y + scene.height, height]).toEqual([true, 44]);
        return { x: x + 20, y: y + 20, id };
      };
      const [left, jump] = [await thumb("Left", 0), await thumb("Jump", 1)];
      const session = await page.context().newCDPSession(page);
      const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", [left]);
      await tick(page, 2);
      await send("touchStart", [left, jump]);
      await run(page, 40);
      await expect(page.locator(".pad [data-down]")).toHaveCount(2);
      await send("touchEnd", []);
      await run(page, 120);
      await expect(page.locator(".pad [data-down]")).toHaveCount(0);
      expect([await stats(page, "presses_seen"), (await stats(page, "run_mps")).map(Math.round)]).toEqual([
        [1, 1],
        [6, 6],
      ]);
      expect([await page.evaluate(() => scrollY), await violations(page)]).toEqual([0, []]);
    });
  }
});
