// The reader's game on two displays.

import { check, openCheck, shownFaults } from "./support/check";
import { holdTime, tick } from "./support/clock";
import { runCheck, writeFiles } from "./support/command";
import { expect, test } from "./support/fixtures";
import { LOCKED } from "./support/games";
import { press } from "./support/lab";

async function screens(page) {
  const hosts = await Promise.all(
    (await page.locator("#play iframe").elementHandles()).map((each) => each.contentFrame()),
  );
  return Promise.all(
    hosts.map((host) =>
      host
        .childFrames()[0]
        ?.evaluate(() => window.seen)
        .catch(() => undefined),
    ),
  );
}

async function playUntil(page, done) {
  for (;;) {
    await tick(page);
    const both = await screens(page);
    if (both.every(Boolean) && done(...both)) return both;
  }
}

test("both displays get the same time and the same input, and that play can be checked and saved", async ({
  page,
  site,
}, info) => {
  await holdTime(page);
  await openCheck(page, site, "#example=sound");
  await page.locator("h1").scrollIntoViewIfNeeded();
  expect((await check(page, LOCKED)).error).toContain("Check my play");
  await page.getByRole("combobox", { name: "Left display" }).selectOption("30hz");
  await playUntil(page, (left) => left.frames > 1);
  await page.locator(".glass").last().focus();
  await page.keyboard.type("tug");
  const [left, right] = await playUntil(page, (a, b) => a.keys && b.keys && a.seconds > 0.5);
  expect([left.keys, right.keys]).toEqual(["tug", "tug"]);
  expect(Math.abs(left.seconds - right.seconds)).toBeLessThan(0.07);
  expect([left.frames / left.seconds / 30, right.frames / right.seconds / 144]).toEqual([
    expect.closeTo(1, 0.5),
    expect.closeTo(1, 0.5),
  ]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save my play")]);
  await press(page, "Check my play");
  await expect.poll(() => shownFaults(page)).toEqual(["per-frame-change"]);

  const cwd = writeFiles(info.outputPath(), { "game.js": LOCKED });
  await download.saveAs(info.outputPath("play.json"));
  const { status, out } = await runCheck(cwd, "game.js", "--play", "play.json", "--json");
  const [{ text }] = JSON.parse(out).findings;
  expect(status).toBe(3);
  await check(page, LOCKED);
  await page.locator("input[type=file][multiple]").setInputFiles(info.outputPath("play.json"));
  await expect(page.locator(".faults")).toContainText(text.replaceAll("`", ""));
});

test("the lines to paste make a page run as on another display", async ({ page, site }) => {
  await holdTime(page);
  await openCheck(page, site, "#example=sound");
  await page.locator("#elsewhere summary").click();
  for (const hz of [30, 144]) {
    await page.getByLabel("Run as on").selectOption(String(hz));
    const game = await page.context().newPage();
    await holdTime(game);
    await game.goto(`${site.url}icon.svg`);
    await game.evaluate(await page.locator("#elsewhere textarea").inputValue());
    await game.evaluate(
      "var stamps = []; requestAnimationFrame(function f(t) { stamps.push(t); requestAnimationFrame(f); })",
    );
    await tick(game, 61);
    const stamps = await game.evaluate("stamps");
    expect(Math.abs(stamps.length - hz)).toBeLessThan(2);
    expect(stamps[9] - stamps[8]).toBeCloseTo(1000 / hz);
  }
});
