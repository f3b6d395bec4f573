import { expect, open, test } from "./support/fixtures";
import { lane, openDrawer, slider } from "./support/lab";

async function seesPicturesAndLag(page) {
  for (const part of [lane(page, "A").locator(".scene"), lane(page, "B").locator(".scene"), slider(page, "lag")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
}

test("a phone on its side shows the pictures beside Frame lag", async ({ page, site }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await open(page, `${site.url}?painter=canvas`);
  await seesPicturesAndLag(page);
});

test("Tab soon reaches Frame lag, with the pictures in sight", async ({ page, site }) => {
  for (const [width, height] of [
    [1280, 800],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await open(page, `${site.url}?painter=canvas`);
    // The header's links and buttons, and the field for its number, come first.
    for (let stop = 0; stop < 10; stop++) await page.keyboard.press("Tab");
    await expect(slider(page, "lag")).toBeFocused();
    await seesPicturesAndLag(page);
  }
});

test("one press changes every lane's view, and a scene with no physics shows timing itself", async ({ page, site }) => {
  await open(page, `${site.url}?painter=canvas`);
  await expect(page.locator(".strip.timing")).toHaveCount(2);
  await openDrawer(page, "Details");
  await lane(page, "B").getByRole("button", { name: "Chart" }).press("Enter");
  await expect(page.locator(".strip.chart")).toHaveCount(2);
  await expect(lane(page, "B").getByRole("button", { name: "Chart" })).toBeFocused();
  await expect(page.locator(".lettering")).not.toContainText("waiting");
  await page.getByRole("combobox", { name: "Scene" }).selectOption("none");
  await expect(page.locator(".lettering")).toContainText(/waiting.*last 10 s/);
});
