import { openHeld, tick } from "./support/clock";
import { expect, open, status, test, violations } from "./support/fixtures";
import { drag, lane, openDrawer, press, run, slider } from "./support/lab";

const settings = async (page) => (await status(page)).settings;

async function type(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

test("typed numbers, keys and the mouse all reach the address, and a link restores them", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  await type(page, "Step size in Hz", "60");
  await expect(page.getByLabel("Step size in ms")).toHaveValue("16.67");
  await expect(page.locator(".limit")).toHaveText("step size, 16.7 ms");
  await openDrawer(page, "Loops and devices");
  await slider(page, "render").focus();
  for (const key of ["PageUp", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await drag(page, "cap", 0.5);
  await expect(page).toHaveURL(/\?step=60hz&cap=15&render=11&painter=canvas$/);
  await page.getByLabel("Step cap: Off").check();
  await expect(page).toHaveURL(/cap=off/);

  await page.reload();
  await expect(page.getByLabel("Step size in Hz")).toHaveValue("60");
  await expect(page.getByLabel("Step cap: Off")).toBeChecked();
  await expect(slider(page, "render")).toHaveValue("11");
});

test("a bad number is refused by name and changes nothing", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas&lag=7`);
  await type(page, "Frame lag in ms", "500");
  await expect(page.getByRole("alert")).toHaveText(/"500" is not allowed.*0 to 100 ms/);
  expect(await settings(page)).toBe("lag=7&painter=canvas");
  // As keys, since a field of type number would drop the comma.
  await page.getByLabel("Frame lag in ms").selectText();
  await page.keyboard.type("11,5\n");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(slider(page, "lag")).toHaveValue("12.5");
});

test("a bad link falls back with a notice, and its text stays text", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas&scene=<img src=x>&LAG=%2030ms&mystery=1&inputs=r7-abc`);
  await expect(page.locator(".notice")).toContainText('scene: "<img src=x>" is not allowed');
  await expect(page.locator(".notice")).toContainText("newer version");
  await expect(page.locator(".notice img")).toHaveCount(0);
  expect(await settings(page)).toBe("lag=30&painter=canvas");
});

test("lanes are added, edited one at a time and removed", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  await openDrawer(page, "Details");
  await press(page, "Edit lane B");
  await press(page, "Fast PC");
  await press(page, "Add a lane");
  await page.getByLabel("Loop", { exact: true }).selectOption("godot");
  await expect(page.locator(".control[data-key=step] .aside")).toHaveText("not used");
  await slider(page, "jitter").fill("4");
  expect(await settings(page)).toBe(
    "loop=unguarded,fixed,godot&lag=0,1,1&display=real,144,144&jitter=0,0,4&painter=canvas",
  );
  await run(page, 60);
  expect((await status(page)).lanes[1].frames.length).toBeGreaterThan(140);

  await lane(page, "C").getByText("The code", { exact: true }).click();
  await expect(lane(page, "C").locator(".loop")).toContainText("max_physics_steps_per_frame");
  await press(page, "Edit a copy");
  await expect(lane(page, "C").locator("h2")).toHaveText("Step cap 8");
  await press(page, "Lane A");
  await press(page, "Remove this lane");
  await expect(page.locator(".lane h2")).toHaveText(["Step cap 5", "Step cap 8"]);
});

test("a hidden tab and a long frame can be inflicted, and a finding's button cures it", async ({ page, site }) => {
  await openHeld(
    page,
    `${site.url}?painter=canvas&scene=spinner&step=60hz&cap=off&clamp=off,250&blend=interpolate,none&display=60,144`,
  );
  await run(page, 30);
  await page.getByText("Loops and devices").click();
  await press(page, "Back from a hidden tab");
  await run(page, 30);
  await press(page, "Add one long frame");
  await run(page, 60);
  const bursts = (await status(page)).lanes.map((l) => l.frames.map((f) => f.steps).filter((n) => n > 2));
  expect(bursts).toEqual([
    [601, 16],
    [15, 15],
  ]);

  await openDrawer(page, "Details");
  await run(page, 12);
  const finding = lane(page, "B").locator("[data-finding=repeated-poses]");
  await finding.getByRole("button", { name: "Interpolate" }).click();
  await run(page, 30);
  await expect(finding).toHaveCount(0);
  expect(await settings(page)).not.toContain("blend");
});

test("the timeline shows a past frame's accounts", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas&loop=fixed&render=120`);
  await run(page, 120);
  await press(page, "Pause");
  await tick(page);
  await slider(page, "timeline").fill("-3");
  const { frames } = (await status(page)).lanes[0];
  const term = (name) => page.locator(`[data-term=${name}] dd`);
  await expect(term("number")).toHaveText(String(frames.length - 3));
  await expect(term("poured")).toHaveText("133 ms");
  await expect(term("taken")).toHaveText("5 steps, 100 ms");
  const [real, ...parts] = await Promise.all(
    ["real", "simulated", "waiting", "dropped"].map(async (name) =>
      Number((await term(name).textContent()).replace(",", "")),
    ),
  );
  expect(parts[0] + parts[1] + parts[2]).toBe(real);
  expect(parts[2]).toBeGreaterThan(0);
});

test("every ready-made experiment opens and runs", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  await openDrawer(page, "More experiments");
  const seen = new Set();
  for (const choice of await page.locator(".symptoms a, .presets button").all()) {
    await choice.click();
    await run(page, 20);
    await expect(choice).toHaveAttribute("aria-current", "true");
    seen.add(await settings(page));
    expect(Math.min(...(await status(page)).lanes.map((l) => l.steps))).toBeGreaterThan(0);
  }
  expect(seen.size).toBe(17);
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [1280, 720],
]) {
  test(`the scene and the three sliders share the first screen at ${width} px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    await openHeld(page, `${site.url}?painter=canvas`);
    for (const key of ["lag", "step", "cap"]) await expect(slider(page, key)).toBeInViewport({ ratio: 1 });
    const [verdict, dock] = [
      await lane(page, "B").locator(".verdict").boundingBox(),
      await page.locator(".dock").boundingBox(),
    ];
    expect(verdict.y + verdict.height <= dock.y || verdict.x + verdict.width <= dock.x).toBe(true);
    await page.evaluate(() => document.querySelectorAll("details").forEach((d) => void d.setAttribute("open", "")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("on a phone, working the main sliders by keyboard leaves the pictures in view", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openHeld(page, `${site.url}?painter=canvas`);
  await type(page, "Frame lag in ms", "20");
  await page.keyboard.press("Tab");
  await page.keyboard.press("PageUp");
  expect(await settings(page)).toBe("lag=30&painter=canvas");
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const covered = lane(page, "B").locator("summary").first();
  await covered.focus();
  const [focused, dock] = [await covered.boundingBox(), await page.locator(".dock").boundingBox()];
  expect(focused.y + focused.height).toBeLessThanOrEqual(dock.y);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing with everything open, ${colorScheme}`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, `${site.url}?painter=canvas&scene=drone&loop=unguarded,fixed,unity&lag=40&seed=x`);
    await expect(lane(page, "A").locator(".verdict")).toHaveText(/Spiral|Hung/);
    await press(page, "Pause");
    await page.evaluate(() => document.querySelectorAll("details").forEach((d) => void d.setAttribute("open", "")));
    expect(await violations(page)).toEqual([]);
    await press(page, "Embed");
    expect(await violations(page)).toEqual([]);
  });
}

test("with reduced motion the lab waits for Play", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openHeld(page, `${site.url}?painter=canvas`);
  await tick(page, 20);
  expect((await status(page)).lanes[0].steps).toBe(0);
  await page.getByRole("button", { name: "Play" }).press("Enter");
  await tick(page, 20);
  expect((await status(page)).lanes[0].steps).toBeGreaterThan(10);
});
