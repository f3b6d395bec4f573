import { readFileSync } from "node:fs";
import { KEYS, LANGUAGES } from "../src/common/generated";
import { BANDS, reservedHeight } from "../src/element/size";
import { FIGURES, reader } from "./support/figures";
import { expect, figure, frameOf, heightOf, settle, statusOf, test, write } from "./support/host";
import { startLight } from "./support/light-program";

const setWidth = (page, width) => figure(page).evaluate((element, px) => (element.style.width = `${px}px`), width);

function catalogueOf(lang) {
  const sections = Object.entries(JSON.parse(readFileSync(`internal/core/words/languages/${lang}.json`, "utf8")));
  return Object.fromEntries(
    sections.flatMap(([name, keys]) => Object.entries(keys).map(([key, text]) => [`${name}.${key}`, text])),
  );
}

/** Runs every loop on devices that make for long numbers, and returns the longest caption of each wording. */
async function longestCaptions(lang) {
  const { send, open, frame } = await startLight();
  if (lang !== "en") send("words", [catalogueOf(lang)]);
  const longest = new Map();
  const note = () => {
    const [{ caption }] = send("panel").lanes;
    const wording = caption.replace(/[\d.,]+ ?(ms|s\b)?/g, "");
    if (caption.length > (longest.get(wording)?.length ?? 0)) longest.set(wording, caption);
  };
  let now = 0;
  for (const { value } of send("schema").defs.find(({ key }) => key === "loop").choices) {
    for (const device of [
      "step=60hz&lag=15.5&cap=240",
      "step=1.11&lag=1.33&render=100&cap=240",
      "step=1.11&render=444&cap=240&hitch=20",
      "step=60hz&lag=33.3&cap=99&excess=keep",
      "cap=off&clamp=33.3&hitch=50",
      "step=60hz&lag=16.67&cap=off",
      "scene=deck&step=133.3&display=12.3,7&jitter=11",
    ]) {
      open(`scene=none&display=60&loop=${value}&${device}`);
      send("restart");
      send("pause", { paused: false });
      for (let n = 1; n <= 150; n++) {
        now += 100;
        frame(now);
        if (n % 10 === 0) note();
      }
      send("scrub", { back: 1 });
      note();
    }
  }
  return [...longest.values()];
}

for (const lang of LANGUAGES) {
  test(`the reserved height is the real one, and nothing overflows, for every kind of figure, in ${lang}`, async ({
    page,
    host,
  }) => {
    await host.open(`<div lang="${lang}"><step-lab paused scene="none"></step-lab></div>`);
    const frame = await frameOf(page);
    const measure = () =>
      frame.evaluate(() => {
        const spills = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
        return {
          height: document.querySelector("main").getBoundingClientRect().height,
          spills: [...document.querySelectorAll(".control-row, .toolbar, .hint, .ledger")]
            .filter(spills)
            .map((e) => e.textContent),
        };
      });
    for (const width of lang === "en" ? [320, 419, 560, 840, 1090] : [320, 560]) {
      await setWidth(page, width);
      await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(width);
      await settle(frame);
      for (const query of FIGURES) {
        await write(page, Object.fromEntries(KEYS.map((key) => [key, reader(query)(key)])));
        const height = reservedHeight(reader(query), width);
        expect.soft(await measure(), `${query} at ${width}`).toEqual({ height, spills: [] });
        expect.soft(await heightOf(page), `${query} at ${width}`).toBe(height);
      }
    }
  });

  test(`the longest captions that Go writes fit at every width, in ${lang}`, async ({ page, host }) => {
    await host.open(`<div lang="${lang}"><step-lab paused scene="none"></step-lab></div>`);
    const frame = await frameOf(page);
    const captions = await longestCaptions(lang);
    expect(captions.length).toBeGreaterThan(12);
    for (const width of BANDS) {
      await setWidth(page, width);
      await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(width);
      await settle(frame);
      for (const loop of ["fixed", "fixed,fixed", "fixed,fixed,fixed", "fixed,fixed,fixed,fixed"]) {
        await write(page, { loop });
        const cutOff = await frame.evaluate((texts) => {
          const caption = document.querySelector(".caption");
          return texts.filter(
            (textContent) => Object.assign(caption, { textContent }).scrollHeight > caption.clientHeight,
          );
        }, captions);
        expect.soft(cutOff, `${loop} at ${width}`).toEqual([]);
      }
    }
  });
}

test("nothing on the page moves as a figure loads", async ({ page, host, site }) => {
  await page.addInitScript(() => {
    window.shifts = 0;
    new PerformanceObserver((list) => (window.shifts += list.getEntries().length)).observe({ type: "layout-shift" });
  });
  const body = '<step-lab scene="drone" display="30,60" controls="display"></step-lab><p>Text below</p>';
  await host.open(body, { head: `<script src="${site.url}steplab.js"></script>` });
  const before = await heightOf(page);
  const frame = await frameOf(page);
  await settle(frame);
  await settle(page);
  expect(await heightOf(page)).toBe(before);
  expect(await page.evaluate(() => window.shifts)).toBe(0);
});

test("a height from the page's CSS holds before and after the script", async ({ page, host, site }) => {
  await host.open("<step-lab paused></step-lab>", {
    head: "<style>step-lab { display: block; height: 400px }</style>",
  });
  expect(await heightOf(page)).toBe(400);
  await page.addScriptTag({ url: `${site.url}steplab.js` });
  const frame = await frameOf(page);
  await frame.getByRole("button", { name: "Restart" }).click();
  expect([await heightOf(page), await frame.evaluate(() => innerHeight)]).toEqual([400, 400]);
});

test("it fits content that turns out taller, and wakes in a container that was hidden", async ({ page, host }) => {
  await host.open('<div hidden><step-lab paused controls="scene"></step-lab></div>');
  await statusOf(page);
  await page.evaluate(() => document.querySelector("div").removeAttribute("hidden"));
  const frame = await frameOf(page);
  const before = await heightOf(page);
  await frame.getByRole("combobox").selectOption("drone");
  await expect(frame.locator(".hint")).toContainText("arrow keys");
  await expect.poll(() => heightOf(page)).toBe(reservedHeight(reader("scene=drone&controls=scene"), 1084));
  await frame.getByRole("combobox").selectOption("none");
  await expect.poll(() => heightOf(page)).toBe(before);
});
