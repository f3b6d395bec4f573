import { openHeld, tick } from "./support/clock";
import { expect, status, test } from "./support/fixtures";
import { lane, openDrawer, press, run, slider } from "./support/lab";

const mark = (page, letter) =>
  lane(page, letter)
    .locator(".verdict")
    .evaluate((line) => [getComputedStyle(line).color, line.querySelector("path").getAttribute("d")]);

test("a phone shows what to watch, and a broken lane has no green tick", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openHeld(page, `${site.url}?painter=canvas`);
  await openDrawer(page, "More experiments");
  await page.getByRole("button", { name: "Toppling stack" }).click();
  await run(page, 180);
  await expect(page.locator(".watch")).toContainText("long steps shake A down");
  await expect(page.locator(".watch")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".lane .verdict")).toHaveText(["Physics broke", "Keeping up"]);
  await expect(lane(page, "A").locator(".verdict")).toBeInViewport({ ratio: 1 });
  const [broken, good] = [await mark(page, "A"), await mark(page, "B")];
  expect(broken.filter((part) => good.includes(part))).toEqual([]);

  await openDrawer(page, "Frame lag and steps");
  const top = () => page.locator(".stage").evaluate((stage) => stage.getBoundingClientRect().top + scrollY);
  const before = await top();
  await slider(page, "lag").fill("3");
  await expect(page.locator(".watch")).toBeHidden();
  await expect(page.locator(".changed")).toBeVisible();
  expect(await top()).toBe(before);
});

test("a slider that passes through an experiment leaves the invitation alone", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  await slider(page, "lag").fill("30");
  await expect(page.locator(".lead")).toBeVisible();
  await expect(page.locator(".watch")).toBeHidden();
});

test("a cure is tried even in a pause, and a finding that has none has no button", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas&scene=stack&loop=fixed,unguarded&lag=30`);
  await run(page, 120);
  await press(page, "Pause");
  await slider(page, "lag").fill("31");
  await openDrawer(page, "Details");
  await run(page, 4);
  await expect(lane(page, "B").getByRole("button", { name: "Cap at 5 steps" })).toBeVisible();
  await press(page, "Play");
  await run(page, 90);
  await expect(lane(page, "A").locator("[data-finding=time-lost]")).toContainText("the steps must be quicker");
  await expect(lane(page, "A").locator("[data-finding] button")).toBeHidden();
  expect((await status(page)).lanes[0].findings).toMatchObject([{ id: "time-lost", severity: "poor", cure: "" }]);
});

test("a cure's button hands on the focus, also while its finding stays", async ({ page, site }) => {
  await openHeld(page, `${site.url}?scene=none&loop=fixed&lag=30&painter=canvas`);
  const summary = lane(page, "A").locator("[data-topic=details] summary");
  await summary.click();
  await run(page, 120);
  await lane(page, "A").getByRole("button", { name: "Use a 45 ms step" }).press("Enter");
  await tick(page);
  await expect(lane(page, "A").locator("[data-finding=time-lost]")).toBeVisible();
  await expect(summary).toBeFocused();
});
