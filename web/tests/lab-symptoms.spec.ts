// The lab's first screen: the symptoms, and how little else it shows until it is asked.

import { openHeld } from "./support/clock";
import { expect, status, test } from "./support/fixtures";
import { drag, lane, openDrawer, press, run, slider } from "./support/lab";

const symptom = (page, name) => page.getByRole("navigation", { name: "What goes wrong?" }).getByRole("link", { name });
const docked = (page) => page.locator(".dock .control").evaluateAll((all) => all.map(({ dataset }) => dataset.key));

/** Returns the numbers that can be seen without scrolling, in text and in fields. */
function numbersInSight(page) {
  return page.evaluate(() => {
    const seen = (element) => {
      const { top, width } = element.getBoundingClientRect();
      return element.checkVisibility({ visibilityProperty: true }) && width > 1 && top < innerHeight;
    };
    const own = (element) => [...element.childNodes].map((node) => (node instanceof Text ? node.data : ""));
    return [...document.querySelectorAll("body :not([data-announcer] *)")]
      .filter(seen)
      .flatMap((element) => (element.matches("input[type=text]") ? [element.value] : own(element)))
      .flatMap((text) => text.match(/\d[\d.,]*/g) ?? []);
  });
}

test("the first screen has at most 20 numbers and no jargon, until the details are opened", async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await openHeld(page, `${site.url}?painter=canvas`);
  for (let look = 0; look < 5; look++) {
    await run(page, 47);
    const numbers = await numbersInSight(page);
    expect(numbers).toEqual(expect.arrayContaining(["0", "20", "16.7"]));
    expect(numbers.length).toBeLessThanOrEqual(20);
  }
  expect(await page.locator("main").innerText()).not.toMatch(/guard|alpha|accumulator|ledger|snapshot/i);
  await expect(lane(page, "B").locator(".strip")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Drag me")).toBeInViewport();

  await lane(page, "A").getByText("Details").click();
  await page.evaluate(() => scrollTo(0, 0));
  await run(page, 12);
  expect((await numbersInSight(page)).length).toBeGreaterThan(40);
  await expect(lane(page, "B").getByText("Accumulator")).toBeVisible();
});

test("a drag that starts on the invitation sets off the spiral", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  await expect(symptom(page, "It freezes")).toHaveAttribute("aria-current", "true");
  const { x, y, width, height } = await page.getByText("Drag me").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 80, y + height / 2, { steps: 2 });
  await page.mouse.up();
  await run(page, 120);
  await expect(lane(page, "A").locator(".verdict")).toHaveText("Spiral of death");
  await expect(page.getByText("Drag me")).toHaveCount(0);
});

test("what the reader opens stays open, and what they close is forgotten", async ({ page, site }) => {
  const drawers = [lane(page, "B").locator("[data-topic=details]"), page.locator("#viewing")];
  const visit = async (open) => {
    await openHeld(page, `${site.url}?painter=canvas`);
    for (const drawer of drawers) await expect(drawer).toHaveJSProperty("open", open);
  };
  for (const open of [false, true]) {
    await visit(open);
    for (const drawer of drawers) await drawer.locator("summary").press("Enter");
  }
  await visit(false);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("each symptom opens the fault beside its cure, with one control in the lead", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openHeld(page, `${site.url}?painter=canvas`);
  await press(page, "Pause");
  for (const [name, keys, lesson] of [
    ["It runs too fast", ["display"], "lesson.html#frames"],
    ["It stutters", ["step"], "lesson.html#stutter"],
    ["Jumps differ", ["display"], "inside.html#jumps"],
    ["The camera shakes", ["step"], "inside.html#camera"],
    ["It freezes", ["lag", "step", "cap"], "lesson.html#spiral"],
    ["Presses get lost", ["display"], "inside.html#presses"],
    ["Things fall through", ["display"], "lesson.html#deck"],
  ]) {
    await symptom(page, name).click();
    await run(page, 5);
    await expect(page.locator(".symptoms [aria-current=true]")).toHaveText(name);
    await expect(page.locator(".role")).toHaveText(["The fault", "The cure"]);
    expect(await docked(page)).toEqual(keys);
    const { paused, lanes } = await status(page);
    expect([paused, lanes[1].real_ms < 200], "it plays from its start").toEqual([false, true]);
    for (const part of [page.locator(".watch"), slider(page, keys[0]), lane(page, "B").locator(".scene")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expect(page.getByRole("link", { name: "Read why" })).toHaveAttribute("href", lesson);
  }
  await page.goBack();
  await expect(page.locator(".symptoms [aria-current=true]")).toHaveText("Presses get lost");
  await press(page, "See the code");
  await expect(lane(page, "A").locator(".loop .code")).toBeInViewport();

  // Every control is back in its own place.
  await page.getByRole("combobox", { name: "Scene" }).selectOption("stack");
  expect(await docked(page)).toEqual(["lag", "step", "cap"]);
  await expect(page.locator("#editor [data-key=display] + [data-key=jitter]")).toBeAttached();
  await expect(page.locator(".role:visible")).toHaveCount(0);
});

test("the lead control keeps an experiment whole, also in a link, and any other ends its claims", async ({
  page,
  site,
}) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  await openDrawer(page, "More experiments");
  await page.getByRole("button", { name: "Different bounces" }).click();
  await expect(page.locator(".dock .aside")).toHaveText("lanes B, D");
  await drag(page, "display", 0.5);
  expect((await status(page)).settings).toMatch(/display=144,(\d+),144,\1&/);
  await expect(page).toHaveURL(/display=144,3\d/);
  await page.reload();
  await expect(page.locator(".role")).toHaveText(["The fault", "The fault", "The cure", "The cure"]);
  await expect(page.locator(".watch")).toBeVisible();

  await openDrawer(page, "Frame lag and steps");
  await slider(page, "step").fill("90");
  await expect(page.locator(".changed")).toHaveText("This is “Different bounces”, with your changes.");
  await expect(page.locator(".role:visible, .watch:visible")).toHaveCount(0);
});

test("a symptom works before the program has come, and keeps the language", async ({ page, site }) => {
  await page.route("**/*.wasm.gz", () => {});
  await page.goto(`${site.url}?lang=es&lag=5`);
  await expect(page.getByRole("progressbar")).toBeAttached();
  await page.getByRole("link", { name: "Las cosas se atraviesan" }).click();
  await expect(page).toHaveURL(`${site.url}?scene=deck&loop=variable,fixed&display=15&lang=es`);
});
