// examples/article: every figure runs, and shows what the text says.

import { serveArticle } from "../../scripts/lib/article";
import { paste } from "./support/check";
import { holdTime } from "./support/clock";
import { violations } from "./support/fixtures";
import { test as base, expect, heard } from "./support/host";
import { begin, play, statsOf } from "./support/scenes";

const test = base.extend<{ article: string }>({
  article: async ({ host: _ }, use) => {
    const server = await serveArticle();
    await use(`${server.url}index.html`);
    await server.close();
  },
});

const FIGURES = ["height", "integrators", "easing", "camera", "delay", "presses", "slow", "pause"];
const metres = (n) => `${(Math.round(100 * n + 1e-6) / 100).toFixed(2)} m`;

test("each figure shows what its text says", async ({ page, article }) => {
  await holdTime(page);
  await page.goto(article);
  expect(await page.locator("step-lab").evaluateAll((all) => all.map(({ id }) => id))).toEqual(FIGURES);
  const section = (id) => page.locator(`section:has(#${id})`);
  const says = (id, text) => expect.soft(section(id)).toContainText(text);
  /** Plays a figure from its start, after pressing a button in its text if one is named. */
  const run = async (id, seconds, key, button) => {
    const index = FIGURES.indexOf(id);
    if (button) await section(id).getByRole("button", { name: button }).click();
    await begin(page, index);
    await play(page, 60 * seconds, index);
    return (await statsOf(page, index)).map((stats) => stats[key]);
  };

  const [high, low] = (await run("height", 2.2, "apex_m")).map(metres);
  await says("height", `A jumps ${high}, and B only ${low}.`);
  const fixed = (await run("height", 2.2, "apex_m", "a fixed step")).map(metres);
  await says("height", `both jump ${[...new Set(fixed)]},`);

  const [start, end, middle] = await run("integrators", 2.2, "apex_m");
  await says("integrators", `A reaches ${metres(start)}. B reaches ${metres(end)}.`);
  await says("integrators", `true height of this jump is ${metres(middle)}`);
  const shorter = await run("integrators", 2.2, "apex_m", "Shorter steps");
  expect([shorter[0] < start, shorter[1] > end, metres(shorter[2])]).toEqual([true, true, metres(middle)]);

  const editor = (await begin(page, 2)).getByRole("textbox");
  const lines = (await page.locator("#easing script").textContent()).trim().split("\n");
  const gapWith = async (line, version) => {
    const readout = `const readout = () => ({ version: ${version}, x: 320 - (320 - x) * 0.9 ** (60 * (0.3 - time)) });`;
    await paste(editor, [...lines.with(4, line), readout].join("\n"));
    await expect.poll(async () => (await run("easing", 0, "version"))[0]).toBe(version);
    const [a, b] = await run("easing", 0.2, "x");
    return Math.abs(a - b);
  };
  expect(await gapWith(lines[4], 1)).toBeGreaterThan(20);
  expect(await gapWith(await page.locator("#eased").textContent(), 2)).toBeLessThan(1e-6);

  const [shaking, steady] = await run("camera", 2.3, "shake_m");
  await says("camera", `shakes by ${Math.round(100 * shaking)} cm`);
  expect(steady).toBe(0);

  const delays = [];
  for (let n = 0; n < 9; n++) delays.push(await run("delay", n ? 0 : 1, "Delay in ms"));
  expect(delays.map(([, blended]) => blended)).toEqual(Array(9).fill(150));
  expect(delays.reduce((sum, [latest]) => sum + latest, 0) / 9 / 150).toBeCloseTo(0.5, 0.5);
  await says("delay", `that is ${(await run("delay", 1, "Delay in ms", "60 steps a second"))[1]} ms`);

  const [seen, made] = await run("presses", 7, "presses_seen");
  expect(seen).toBeLessThan(made);
  const [doubled, madeAgain] = await run("presses", 7, "presses_seen", "a slow display");
  expect(doubled).toBeGreaterThan(madeAgain);

  const [[stepScaled, clockScaled], [full]] = [await run("slow", 4, "Slow"), await run("slow", 0, "Full")];
  await says("slow", `grows from ${metres(full)} to ${metres(stepScaled)}.`);
  expect(clockScaled).toBe(full);

  const [paidBack, stopped] = await run("pause", 4.3, "Most steps at once");
  await says("pause", `about ${10 * Math.round(paidBack / 10)} steps`);
  expect(stopped).toBeLessThanOrEqual(2);
  expect(await heard(page, "error")).toEqual([]);
});

for (const [width, colorScheme] of [
  [360, "dark"],
  [1280, "light"],
]) {
  test(`at ${width} px, ${colorScheme}, nothing moves as the figures load, and all can be read`, async ({
    page,
    article,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto(article);
    const size = () => page.evaluate(() => [document.documentElement.scrollWidth, document.body.offsetHeight]);
    const [, height] = await size();
    for (const figure of await page.locator("step-lab").all()) {
      await figure.scrollIntoViewIfNeeded();
      await figure.evaluate((element) => element.status());
    }
    expect([await size(), await violations(page), await heard(page, "error")]).toEqual([[width, height], [], []]);
  });
}
