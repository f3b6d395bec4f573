import { holdTime, openHeld, tick } from "./support/clock";
import { status } from "./support/fixtures";
import { openTable, openWithCapture } from "./support/frames";
import { expect, frameOf, heightOf, test } from "./support/host";
import { drag, lane, PAINTERS, press, run, slider } from "./support/lab";
import { CRATE, patch, pixels } from "./support/pixels";

test.use({ viewport: { width: 1920, height: 1080 } });

/** Returns the size of the smallest text, as it is on the screen. */
function smallestType(frame) {
  return frame.evaluate(() => {
    const written = [...document.querySelectorAll(".projected *")].filter(
      (element) => element.checkVisibility() && [...element.childNodes].some((node) => node.nodeValue?.trim()),
    );
    const scale = (element) => element.getBoundingClientRect().width / element.offsetWidth;
    const sized = written.filter(({ offsetWidth }) => offsetWidth > 1);
    return Math.min(...sized.map((element) => Number.parseFloat(getComputedStyle(element).fontSize) * scale(element)));
  });
}

const overflow = (frame) => frame.locator(".projected").evaluate((box) => box.scrollHeight - box.clientHeight);

async function enter(frame) {
  await press(frame, "Full screen");
  await expect(frame.locator(".projected")).toBeFocused();
}

for (const painter of PAINTERS) {
  test(`the lab fills a projector with large type, and its pictures keep their places (${painter})`, async ({
    page,
    site,
  }) => {
    await openHeld(page, `${site.url}?painter=${painter}`);
    await enter(page);
    await run(page, 20);
    expect(await smallestType(page)).toBeGreaterThan(22);
    expect(await overflow(page)).toBe(0);
    await expect(page.getByRole("link", { name: "Lesson", exact: true })).toBeHidden();
    const [scene, canvas] = [lane(page, "A").locator(".scene"), page.locator(".surface canvas")];
    const [box, drawn] = [await scene.boundingBox(), await canvas.boundingBox()];
    expect(Math.hypot(box.x - drawn.x, box.y - drawn.y)).toBeLessThan(1.5);
    expect(await canvas.evaluate(({ width }) => width)).toBeCloseTo(drawn.width, 0);
    expect(patch(await pixels(page, scene), CRATE.light).count).toBeGreaterThan(1000);
  });
}

test("Space pauses, the arrows step and Escape leaves, also after a slider was dragged", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  const key = async (name) => {
    await page.keyboard.press(name);
    await tick(page, 4);
    const { paused, lanes, settings } = await status(page);
    return { paused, frames: lanes[0].frames.length, settings };
  };
  expect((await key("Space")).paused, "on the page, Space only scrolls").toBe(false);
  await enter(page);
  await drag(page, "lag", 0.05);
  await expect(page.locator(".projected")).toBeFocused();
  const stopped = await key("Space");
  expect(stopped).toMatchObject({ paused: true, settings: "lag=5&painter=canvas" });
  expect(await key("ArrowRight")).toEqual({ ...stopped, frames: stopped.frames + 1 });
  await key("ArrowLeft");
  await expect(slider(page, "timeline")).toHaveValue("-1");
  expect((await key("Space")).paused).toBe(false);

  // A slider that was reached with the keyboard keeps its own keys.
  await page.getByLabel("Frame lag in ms").press("Tab");
  expect(await key("ArrowRight")).toMatchObject({ paused: false, settings: "lag=6&painter=canvas" });
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Full screen" })).toBeFocused();
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
});

test("a game that has been clicked keeps Space for its jump", async ({ page, site }) => {
  await openHeld(page, `${site.url}?scene=jump&painter=canvas`);
  await enter(page);
  await lane(page, "A").locator(".scene").click();
  await page.keyboard.press("Space");
  await run(page, 5);
  const { paused, lanes } = await status(page);
  expect([paused, lanes[0].scene_stats.presses_seen]).toEqual([false, 1]);
});

for (const attributes of ["", 'show="timing" controls="none" loop="fixed"']) {
  test(`a figure goes full screen and leaves its page as it was (${attributes || "usual"})`, async ({ page, host }) => {
    await holdTime(page);
    await host.open(`<p style="height:1500px"></p><step-lab ${attributes}></step-lab><p style="height:1500px"></p>`);
    await page.evaluate(() => scrollTo(0, 1400));
    const frame = await frameOf(page);
    await tick(frame, 20);
    const place = async () => [await heightOf(page), await page.evaluate(() => scrollY)];
    const before = await place();

    await frame.locator("main").hover();
    await enter(frame);
    await expect.poll(() => frame.evaluate(() => innerHeight)).toBe(1080);
    await tick(frame, 20);
    await expect.poll(() => smallestType(frame)).toBeGreaterThan(22);
    expect(await overflow(frame)).toBe(0);
    await page.keyboard.press("Space");
    expect((await status(frame)).paused).toBe(true);

    await page.keyboard.press("Escape");
    await expect(frame.locator(".projected")).toHaveCount(0);
    await expect.poll(() => frame.evaluate(() => innerHeight)).toBe(before[0]);
    expect(await place()).toEqual(before);
  });
}

test("a capture's lanes go full screen, and can still be sent the focus afterwards", async ({ page, site }) => {
  await openWithCapture(page, site);
  await enter(page);
  await page.keyboard.press("Escape");
  await expect(page.locator(".projected")).toHaveCount(0);
  await openTable(page);
  await press(page, "Watch Bevy");
  await expect(page.locator("#watch")).toBeFocused();
});

test("a frame that may not go full screen has no button for it", async ({ page, site, host }) => {
  await host.open(`<iframe src="${site.url}embed.html" width="640" height="610"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(frame.getByRole("button", { name: "Full screen" })).toBeHidden();
});

test("a large figure fills its box, takes no focus unasked, and passes on the keys that it does not use", async ({
  page,
  host,
}) => {
  await host.open('<input autofocus><step-lab large style="height:900px"></step-lab>');
  const frame = await frameOf(page);
  await expect.poll(() => smallestType(frame)).toBeGreaterThan(18);
  await expect(page.locator("input")).toBeFocused();
  await page.evaluate(() => {
    window.keys = [];
    addEventListener("keydown", ({ key }) => window.keys.push(key));
    document.querySelector("step-lab").focus();
  });
  for (const key of ["Space", "ArrowRight", "PageDown", "Escape"]) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => window.keys)).toEqual(["PageDown", "Escape"]);
  expect((await status(frame)).paused).toBe(true);
  await expect(frame.locator(".notice")).toHaveCount(0);
});
