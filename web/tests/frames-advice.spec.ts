import { readFileSync } from "node:fs";
import { underPolicy } from "./support/check";
import { changeTheme } from "./support/clock";
import { expect, status, test, violations } from "./support/fixtures";
import {
  choose,
  control,
  figure,
  framesPlayed,
  MARKUP,
  menu,
  openTable,
  openWithCapture,
  patchWorker,
  spoken,
  tableFilled,
} from "./support/frames";

test("the plot zooms by keyboard and by dragging", async ({ page, site }) => {
  await openWithCapture(page, site);
  const span = page.locator(".span");
  await expect(span).toHaveText("Frames 1 to 1,000 of 1,000. The longest here, frame 601, took 200 ms.");
  await control(page, "Zoom in").press("Enter");
  await expect(span).toContainText("Frames 334 to 667");
  await control(page, "Earlier").press("Enter");
  await expect(spoken(page)).toContainText(/Frames 168 to 501 .* took 10 ms/);
  await control(page, "Show all").press("Enter");
  await expect(span).toContainText("Frames 1 to 1,000");
  await expect(control(page, "Show all")).toBeDisabled();
  await expect(control(page, "Show all")).toBeFocused();

  const area = page.locator(".plot-area .u-over");
  await area.hover();
  await expect(page.locator(".readout")).toContainText(/Frame \d+, at [\d.]+ s: 10 ms/);
  const { x, y, width } = await area.boundingBox();
  await page.mouse.move(x + 0.555 * width, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 0.755 * width, y + 50, { steps: 3 });
  await page.mouse.up();
  await expect(span).toContainText(/Frames 55\d to 75\d .* frame 601/);
  await area.dblclick();
  await expect(span).toContainText("Frames 1 to 1,000");
});

test("a finding is marked on the plot, over its own frames", async ({ page, site }) => {
  await openWithCapture(page, site, `${"16.7\n".repeat(600)}${"400\n".repeat(300)}`);
  await expect(page.locator("#wrong li")).toHaveText([/A lasting slowdown.*From frame 601/]);
  const marked = () =>
    page.locator(".plot-area").evaluate((box) => {
      const [canvas, over] = [box.querySelector("canvas"), box.querySelector(".u-over")];
      const row = canvas.getContext("2d").getImageData(over.offsetLeft, 8, over.offsetWidth, 1).data;
      const inked = [...row].filter((_, i) => i % 4 === 3).map((alpha) => alpha > 0);
      return [inked.indexOf(true), inked.lastIndexOf(true)].map((x) => Math.round((30 * x) / inked.length));
    });
  await expect.poll(marked).toEqual([20, 30]);
  await control(page, "Zoom to it: A lasting slowdown").click();
  await expect.poll(marked).toEqual([15, 30]);
});

test("the table sorts by value, and all follows the cost that is typed", async ({ page, site }) => {
  await openWithCapture(page, site);
  const table = page.getByRole("table");
  await page.getByText("Why this loop").click();
  await expect(page.locator(".best li")).toHaveCount(5);
  await expect(table).toBeHidden();
  await expect(page.locator("tr[aria-busy=true]"), "no loop is run for a folded table").toHaveCount(20);
  await openTable(page);
  const column = (n) => table.locator(`tbody tr > :nth-child(${n})`).allTextContents();
  await expect(table.getByRole("rowheader")).toHaveCount(21);
  await expect(table.getByRole("rowheader", { name: "Godot" })).toHaveText([
    /default.*no blend/,
    /interpolated.*interpolate/,
  ]);
  await control(page, "Burst").press("Enter");
  await expect(table.locator("[aria-sort=ascending]")).toHaveText("Burst");
  const bursts = (await column(6)).map(Number);
  expect(bursts).toEqual(bursts.toSorted((a, b) => a - b));
  expect([bursts[0], bursts.at(-1)]).toEqual([1, 20]);
  await control(page, "Outcome").press("Enter");
  await page.keyboard.press("Enter");
  await expect(table.locator("[aria-sort]")).toHaveAttribute("aria-sort", "descending");

  const cost = page.getByRole("spinbutton", { name: "Cost of one step" });
  await cost.pressSequentially("2,5\n");
  await expect(cost).toHaveValue("2.5");
  await expect(table).toHaveAccessibleName(/a cost of 2.5 ms a step/);
  await expect(page.locator(".cost .warning")).toHaveCount(0);
  for (const ms of ["12", "30"]) {
    await cost.fill(ms);
    await cost.press("Enter");
  }
  await expect(table).toHaveAccessibleName(/a cost of 30 ms a step/);
  await tableFilled(page);
  expect((await column(2))[0]).toBe("hung");
  await expect(page.locator(".recommendation [aria-live]")).toContainText("a fixed step of 15 Hz");
  await expect(page.locator(".cost .warning")).toContainText("These frames cannot hold steps of 30 ms");

  await cost.fill("-1");
  await cost.press("Enter");
  await expect(cost).toHaveAttribute("aria-invalid", "true");
  expect((await status(page)).settings).toContain("lag=30");
});

test("the reader's engine, picked by name or from the table, runs beside the recommendation", async ({
  page,
  site,
}) => {
  await openWithCapture(page, site);
  const settings = async (...keys) => {
    const all = new URLSearchParams((await status(page)).settings);
    return keys.map((key) => all.get(key));
  };
  const picker = menu(page, "Your engine or loop");
  await picker.selectOption({ label: "PixiJS" });
  await expect(page.locator(".yours")).toContainText("100 ms");
  await expect(picker.locator(":checked")).toHaveText("PixiJS");
  expect(await settings("loop", "clamp")).toEqual(["variable,fixed", "100,off"]);

  const code = page.getByRole("dialog");
  await control(page, "Get the code").click();
  await expect(code.locator("pre")).toContainText("MAX_STEPS = 12;");
  await page.keyboard.press("Escape");

  await openTable(page);
  await control(page, "Watch Unity").click();
  await expect(page.locator(".lanes")).toBeInViewport();
  await expect(page.locator("tr[aria-current=true]")).toContainText("Unity");
  await expect(page.getByLabel("Frame clamp in ms")).toBeHidden();
  expect(await settings("loop", "step", "cap")).toEqual(["unity,fixed", "20,60hz", "5,12"]);
  expect(await framesPlayed(page)).toEqual([10]);

  await control(page, "Get the code").click();
  await expect(code.locator("[aria-pressed=true]")).toHaveText("Unity");
  await expect(code.locator("pre")).toContainText("Maximum Allowed Timestep: 0.2\n");
});

test("every frame of the present lanes is exported", async ({ page, site }) => {
  await openWithCapture(page, site);
  await menu(page, "Your engine or loop").selectOption("unity");
  const exported = async (format) => {
    const download = page.waitForEvent("download");
    await control(page, `Export ${format}`).click();
    return readFileSync(await (await download).path(), "utf8");
  };
  const report = JSON.parse(await exported("JSON"));
  expect(report).toMatchObject({ scene: "none", capture: { stream: "game.exe" }, recommendation: { step_hz: 60 } });
  expect(report.lanes.map((lane) => [lane.loop, lane.frames.length, lane.frames[600].steps])).toEqual([
    ["unity", 1000, 10],
    ["fixed", 1000, 12],
  ]);

  expect(report.lanes.map((lane) => lane.real_ms)).toEqual([10190, 10190]);

  await menu(page, "Stream").selectOption({ index: 1 });
  await expect(figure(page, "Median")).toContainText("50 ms");
  const rows = (await exported("CSV")).trimEnd().split("\n");
  expect(rows).toHaveLength(4);
  expect(rows[1]).toContain(`"'${MARKUP}",A,unity,1,50,2,0.5,`);
});

test("the plot zooms during an export, which can be cancelled", async ({ page, site }) => {
  // A clock on which every job is long, and a JSON export that waits at its first pause until it is dropped.
  patchWorker(
    site,
    `const [post, later, now] = [postMessage, setTimeout, performance.now.bind(performance)];
      let [ahead, exporting, pausing, resume] = [0];
      performance.now = () => now() + (ahead += 60);
      addEventListener("message", ({ data }) => {
        if (data.name === "json") exporting = data.id;
        if (data.kind === "drop" && data.id === exporting) later(resume);
      });
      postMessage = (message) => {
        pausing = message.id === exporting;
        post(message);
      };
      setTimeout = (callback, ms) => (pausing ? ([resume, pausing] = [callback]) : later(callback, ms))`,
  );
  await openWithCapture(page, site);
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await control(page, "Export JSON").click();
  const progress = page.getByRole("progressbar", { name: "Writing the JSON" });
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await control(page, "Zoom in").click();
  await expect(page.locator(".span")).toContainText("Frames 334 to 667");
  await control(page, "Cancel").click();
  await expect(spoken(page)).toHaveText("Cancelled. Nothing was saved.");
  await control(page, "Export CSV").click();
  await expect.poll(() => saved).toEqual(["steplab-frames.csv"]);
});

test("it is accessible on a phone, in light and dark, under a strict policy", async ({ page, site }) => {
  const complaints = underPolicy(page, site);
  await page.setViewportSize({ width: 320, height: 640 });
  await openWithCapture(page, site);
  await page.getByLabel("Cost of one step").pressSequentially("18\n");
  await control(page, "Paste numbers").click();
  for (const summary of await page.locator("summary").all()) await summary.click();
  await tableFilled(page);
  await choose(page, "-1");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.locator(".cost .warning")).toBeVisible();
  await framesPlayed(page);
  expect(complaints).toEqual([]);
  const pictures = new Set();
  for (const colorScheme of ["light", "dark"] as const) {
    await changeTheme(page, colorScheme);
    expect(await violations(page)).toEqual([]);
    pictures.add(await page.locator(".plot-area canvas").evaluate((canvas) => canvas.toDataURL()));
  }
  expect(pictures.size, "the plot follows the theme").toBe(2);
  await control(page, "Watch Bevy").focus();
  await expect(control(page, "Watch Bevy")).toBeInViewport();
  await expect(page.getByRole("rowheader", { name: "Bevy" })).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
