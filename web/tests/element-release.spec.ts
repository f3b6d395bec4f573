import { expect, figure, frameOf, heard, settle, statusOf, test, write } from "./support/host";
import { press, slider } from "./support/lab";

test("figures far off screen are let go, and come back as the reader left them", async ({ page, host }) => {
  const spaced = '<step-lab scene="none" controls="lag,cap,step"></step-lab><div style="height:2000px"></div>';
  await host.open(spaced.repeat(5), { sameSite: true });
  const visit = async (index) => {
    await figure(page, index).evaluate((element) => element.scrollIntoView());
    // Until the page has drawn, the first figure still counts as near, and another would be let go in its place.
    await settle(page);
    await statusOf(page, index);
  };
  const leaveFirst = async () => {
    for (const index of [2, 3, 4]) await visit(index);
    await expect(figure(page).locator("iframe")).toHaveCount(0);
    await expect(page.locator("iframe")).toHaveCount(3);
  };
  const frame = await frameOf(page);
  for (const key of ["lag", "cap", "step"]) await slider(frame, key).press("ArrowRight");
  await press(frame, "Pause");
  await statusOf(page);
  const height = await page.evaluate(() => document.body.offsetHeight);

  await leaveFirst();
  expect(await page.evaluate(() => document.body.offsetHeight)).toBe(height);
  // Writing an attribute replaces the reader's change to it, as in a figure that runs.
  expect(await write(page, { step: "20" })).toMatchObject({
    settings: "scene=none&cap=6&lag=1&controls=lag,cap,step",
    paused: true,
  });

  await leaveFirst();
  await figure(page).evaluate((element) => {
    element.apply("render=2");
    element.scrollIntoView();
  });
  await expect(figure(page).frameLocator("iframe").getByRole("button", { name: "Pause" })).toBeVisible();
  expect(await statusOf(page)).toMatchObject({ settings: "scene=none&render=2&controls=lag,cap,step", paused: false });
  expect(await heard(page, "error")).toEqual([]);
});
