import { openHeld, tick } from "./support/clock";
import { expect, status, test } from "./support/fixtures";
import { lane, openDrawer, press, run, slider } from "./support/lab";

async function wantAgreed(page, query) {
  await expect.poll(() => page.evaluate(() => location.search)).toBe(`?${query}`);
  await expect.poll(async () => (await status(page)).settings).toBe(query);
}

test("Back and Forward keep the page and its address in step", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  await page.getByText("Loops and devices").click();
  await press(page, "Add a lane");
  await press(page, "Add a lane");
  const four = (await status(page)).settings;
  await page.getByText("Experiments").click();
  await page.locator(".presets button").nth(2).click();
  const picked = (await status(page)).settings;
  await wantAgreed(page, picked);

  await page.goBack();
  await wantAgreed(page, four);
  await expect(page.locator(".lane")).toHaveCount(4);
  await page.goForward();
  await wantAgreed(page, picked);
  await expect(page.locator(".guide")).toBeVisible();

  await page.evaluate(() => location.assign("#replay"));
  await slider(page, "render").press("ArrowRight");
  const changed = (await status(page)).settings;
  await expect(page).toHaveURL(`${site.url}?${changed}#replay`);
  await page.goBack();
  await wantAgreed(page, picked);
  await page.goForward();
  await wantAgreed(page, changed);
});

test("on a phone a flight is recorded and replayed in sight, and gives the steps back", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const own = "scene=drone&step=10,40&painter=canvas";
  await openHeld(page, `${site.url}?${own}`);
  await openDrawer(page, "Record and replay");
  const bar = page.locator(".flight-bar");
  const wantInSight = async (text) => {
    await expect(bar).toContainText(text);
    for (const part of [bar, lane(page, "A").locator(".scene")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  };
  const fly = async (frames) => {
    await press(page, "Record");
    await wantInSight("Recording");
    await run(page, frames);
    await bar.getByRole("button", { name: "Stop" }).click();
    await wantInSight(/its step of 10.ms/);
    return page.getByRole("textbox", { name: "Link to this recording" }).inputValue();
  };

  const first = await fly(20);
  await run(page, 40);
  await expect(bar).toContainText("has played to its end");
  expect((await status(page)).settings).toContain("step=10,40");
  await expect(page).toHaveURL(first);
  await fly(30);
  await page.getByLabel("A recording to replay").fill(first);
  await press(page, "Open");
  await press(page, "Replay");
  await wantInSight("Replaying");
  await wantAgreed(page, new URL(first).search.slice(1));

  await press(page, "End the replay");
  await tick(page);
  await wantAgreed(page, own);
  await expect(bar).toBeHidden();
});

test("the notice that a recording ended goes with the next recording", async ({ page, site }) => {
  await openHeld(page, `${site.url}?scene=drone&painter=canvas`);
  await openDrawer(page, "Record and replay");
  await press(page, "Record");
  await run(page, 5);
  await press(page, "Restart");
  await tick(page);
  await expect(page.locator(".notice")).toContainText("The recording ended");
  await press(page, "Record");
  await expect(page.locator(".notice")).toHaveCount(0);
});
