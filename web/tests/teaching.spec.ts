import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, SITE, test } from "./support/fixtures";
import { press } from "./support/lab";

const slideStatus = (page) => page.locator("dialog step-lab").evaluate((figure) => figure.status());

test("the lesson is presented one figure at a time, with the answer on a key", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site.url}lesson.html`);
  // What the teacher tried in the page does not show on a slide.
  await press(page, "A slower game");
  await page.getByRole("button", { name: "Give it 30" }).click();
  await page.evaluate(() => scrollTo(0, 0));
  await page.locator("#start").getByRole("button", { name: "Present" }).click();
  const slide = page.getByRole("dialog", { name: "Presentation" });
  await expect(slide.getByRole("heading")).toHaveText("One harbour on two devices");

  await slideStatus(page);
  await page.keyboard.press("Enter");
  await expect(slide).toContainText(/update\(1 \/ 60\).*What do they see\?/s);
  expect(await slideStatus(page)).toMatchObject({ paused: true, settings: expect.stringContaining("display=60,144") });
  await expect(slide.locator(".reply")).toBeEmpty();
  await expect(slide.locator("[aria-pressed=true]")).toHaveCount(0);

  await page.keyboard.press("ArrowRight");
  await expect.poll(async () => (await slideStatus(page)).lanes[1].frames.length).toBeGreaterThan(0);
  await page.keyboard.press("Enter");
  await expect(slide.locator("[aria-pressed=true]")).toHaveText("A faster game");
  await expect(slide.locator(".reply")).toContainText("More frames mean more steps");
  expect((await slideStatus(page)).paused).toBe(false);
  await page.keyboard.press("Space");
  await expect.poll(async () => (await slideStatus(page)).paused).toBe(true);

  await page.keyboard.press("PageDown");
  await expect(slide.locator(".slide-count")).toHaveText(/^3 of/);
  await press(slide, "Back");
  await expect(slide.locator(".reply")).toBeEmpty();
  await slideStatus(page);
  await page.keyboard.press("Escape");
  await expect(slide).toBeHidden();
  await expect(page.locator("#no-clock")).toBeInViewport();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBeNull();

  await page.locator(".section-bar").getByRole("button", { name: "Present" }).click();
  await expect(slide.locator(".slide-count")).toHaveText(/^2 of/);
});

for (const [part, id] of [
  ["lesson.html", "fix-slow"],
  ["inside.html", "fix-drifts"],
]) {
  test(`a link to an exercise has no answer (${part})`, async ({ page, context, site }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${site.url}${part}#exercises`);
    const answer = (await page.locator(`#${id} details`).textContent()).replace("Answer", "").trim();
    await press(page.locator(`#${id}`), "Copy a link without the answer");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(`${site.url}${part}?exercise=${id}`);

    await page.goto(link);
    await expect(page.locator("main > section > :is(.exercise, figure)")).toHaveCount(1);
    expect(await page.locator("main").textContent()).not.toContain(answer);
    await page.getByRole("button", { name: /^Edit this/ }).click();
    await press(page, "Check");
    await expect(page.locator(".reply")).toContainText("Not yet");
    await expect(page.locator("main a:visible")).toHaveCount(0);
  });
}

test("a link to an exercise that is not there says so, and its text stays text", async ({ page, site }) => {
  await page.goto(`${site.url}lesson.html?exercise=<b>x`);
  await expect(page.locator("main")).toContainText("This page has no exercise “<b>x”");
  await expect(page.locator("details")).toHaveCount(0);
});

test("a page that is opened by double-click says what to do instead", async ({ page }) => {
  for (const name of ["index", "lesson", "inside", "check", "frames", "embed"]) {
    await page.goto(pathToFileURL(join(SITE, `${name}.html`)).href);
    const message = page.getByRole("alert").filter({ hasText: /double-click.*steplab serve/s });
    await expect(message, name).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("button", { name: "Try again" }), name).toHaveCount(0);
  }
});
