import { open } from "./support/fixtures";
import { expect, frameOf, heightOf, settle, statusOf, test } from "./support/host";
import { press } from "./support/lab";

const snippetOf = (page) => page.getByRole("textbox", { name: "Two lines for any site" }).inputValue();
const fill = (page, name, value) => page.locator(`#share [name="${name}"]`).first().fill(value);

async function openDialog(page, site, query = "") {
  await open(page, `${site.url}?painter=canvas&${query}`);
  await press(page, "Embed");
}

test("the snippet moves nothing, however late its script comes", async ({ page, host, site }) => {
  await page.addInitScript(() => {
    window.shifts = 0;
    new PerformanceObserver((list) => (window.shifts += list.getEntries().length)).observe({ type: "layout-shift" });
  });
  for (const query of ["", "scene=drone&step=10,20,30&show=title,scene,timing"]) {
    await page.setViewportSize({ width: 1100, height: 760 });
    await openDialog(page, site, query);
    if (query) await page.getByRole("checkbox", { name: "Include a poster" }).check();
    const [script, element] = (await snippetOf(page)).split("\n");
    await page.setViewportSize({ width: 360, height: 2000 });
    await host.open(`<p>Above</p>${element}<p>Below</p>`, { head: "" });
    await settle(page);
    const before = await heightOf(page);
    await page.addScriptTag({ url: /src="(.+?)"/.exec(script)[1] });
    await settle(await frameOf(page));
    await settle(page);
    expect([await heightOf(page), await page.evaluate(() => window.shifts)]).toEqual([before, 0]);

    // An element of another name is one whose script never came.
    await host.open(element + element.replaceAll("step-lab", "no-script"));
    for (const width of [300, 375, 376, 435, 436, 500, 600, 700, 800, 900, 1100]) {
      await page.setViewportSize({ width, height: 760 });
      await settle(page);
      const standIn = await page.locator("no-script").evaluate((each) => each.offsetHeight);
      await expect.poll(() => heightOf(page), `${query} at ${width}`).toBe(standIn);
    }
  }
});

test("the dialog keeps its choices, and a title keeps its comma", async ({ page, host, site }) => {
  await openDialog(page, site);
  await fill(page, "titles", "Paso de 16,7 ms, o más");
  await fill(page, "--steplab-lane-a", "#123456");
  await page.getByRole("checkbox", { name: "Gauge" }).uncheck();
  await page.getByRole("combobox", { name: "Layout" }).selectOption("rows");
  const chosen = await snippetOf(page);
  await press(page, "Close");
  await page.locator("input[type=range][name=lag]").fill("7");
  await press(page, "Embed");
  const again = await snippetOf(page);
  expect(again.replace(' lag="7"', "").replace("lag=7&amp;", "")).toBe(chosen);
  expect(again).toContain('lag="7"');

  await host.open(again, { head: "" });
  expect((await statusOf(page)).lanes.map(({ title }) => title)).toEqual(["Paso de 16,7 ms, o más", "Step cap 5"]);
});

test("a poster has the chosen look, and a badge can be read on any colour", async ({ page, site }) => {
  await openDialog(page, site);
  await page.getByRole("checkbox", { name: "Include a poster" }).check();
  const poster = async () => decodeURIComponent(/svg\+xml,(.+?)"/.exec(await snippetOf(page))[1]);
  const card = async () => /<rect[^>]*fill='(#\w+)'/.exec(await poster())[1];
  expect([await card(), await poster()]).toEqual(["#ffffff", expect.stringContaining(".card{fill:#171e28}")]);
  await page.getByRole("dialog").getByRole("combobox", { name: "Theme" }).selectOption("dark");
  expect(await card()).toBe("#171e28");

  await fill(page, "--steplab-background", "#201008");
  await fill(page, "--steplab-lane-a", "#101060");
  await fill(page, "--steplab-lane-b", "#ffee00");
  expect(await card()).toBe("#201008");
  expect(await poster()).toMatch(/fill='#101060'.*fill='#ffffff'>A<.*fill='#000000'>B</);
  const badges = page.frameLocator("iframe").locator(".badge");
  await expect(badges.first()).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(badges.last()).toHaveCSS("color", "rgb(0, 0, 0)");
});
