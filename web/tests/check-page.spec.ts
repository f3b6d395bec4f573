import { readFileSync } from "node:fs";
import { check, codeIn, editor, isCheckerCode, linkTo, openCheck, paste, settled, shownFaults } from "./support/check";
import { holdTime, openHeld, tick } from "./support/clock";
import { expect, status, test, violations } from "./support/fixtures";
import { lane, press } from "./support/lab";
import { loop } from "./support/loops";

const verdict = (page) => page.locator(".outcome h2");

/** Feeds frames until the lanes' report passes a test, giving the sandbox its turns meanwhile. */
async function playUntil(page, done) {
  await page.locator("#watch").scrollIntoViewIfNeeded();
  for (;;) {
    await tick(page, 12);
    const report = await status(page);
    if (done(report.lanes)) return report;
  }
}

test("the editor checks as you type, undoes, lets the keyboard go, and keeps a draft", async ({ page, site }) => {
  await openCheck(page, site);
  expect(await shownFaults(page)).toEqual(["throttle"]);
  await expect(page.locator(".grades tbody tr")).toHaveCount(11);
  await expect(page.locator("details tr[data-device=coarse-clock]")).toBeHidden();
  await expect(page.locator("tr[data-device='144hz']")).toBeVisible();
  await press(page, "Apply");
  await expect(verdict(page)).toHaveText("This game is sound");
  await paste(editor(page), loop());
  await expect(verdict(page)).toHaveText("This loop is sound");
  await editor(page).pressSequentially("\n@");
  await expect(page.locator(".refusal")).toContainText("Line 13");
  await expect(page.locator(".cm-line.faulty")).toHaveText("@");
  await page.keyboard.press("Tab");
  await expect(page.locator(".drafts button").first()).toBeFocused();

  const draft = await codeIn(page);
  await page.selectOption("#examples", "timer");
  await expect.poll(() => shownFaults(page)).toEqual(["timer-driven"]);
  await editor(page).press("ControlOrMeta+z");
  await expect.poll(() => codeIn(page)).toBe(draft);
  await page.reload();
  await settled(page);
  expect(await codeIn(page)).toBe(draft);
  await expect(page.locator("#play")).toBeHidden();
});

test("what was assumed can be corrected, and a link keeps it all", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openCheck(page, site);
  const source = loop({ before: "const a = () => {}, b = () => {}; // 循环", step: "a()", picture: "b(waiting)" });
  await paste(editor(page), source);
  await expect.poll(() => shownFaults(page)).toEqual(["bad-alpha"]);
  await page.getByText("What was assumed", { exact: true }).click();
  const name = async (label, text) => {
    await page.getByLabel(label).fill(text);
    await page.getByLabel(label).press("Enter");
    await settled(page);
  };
  await name("It steps with", "nothing");
  await expect(page.locator(".refusal")).toContainText("never calls nothing");
  await name("It steps with", "a");
  await name("It draws with", "b");
  expect(await shownFaults(page)).toEqual(["bad-alpha"]);
  await page.getByLabel("Each draw is given").selectOption("waiting");
  await expect(verdict(page)).toHaveText("This loop is sound");
  await expect(page.getByLabel("One step, in ms")).toHaveValue("20");
  await page.locator(".card summary").click();
  await page.getByRole("button", { name: "Uneven frames" }).click();

  await press(page, "Copy link");
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await press(page, "Undo my corrections");
  await expect.poll(() => shownFaults(page)).toEqual(["bad-alpha"]);
  await page.goto(link);
  await press(page, "Run it");
  await expect(verdict(page)).toHaveText("This loop is sound");
  await expect(page.locator("#watch").getByLabel("Device")).toHaveValue("uneven");
  expect(await codeIn(page)).toBe(source);
});

test("stored links open, and bad ones say why and leave the draft", async ({ page, site }) => {
  const stored = readFileSync("web/tests/testdata/stored-checks.txt", "utf8").match(/^\w.*/gm);
  for (const line of stored) {
    const [hash, faults, device, ...first] = line.split(" ");
    await page.goto("about:blank");
    await openCheck(page, site, `#${hash}`);
    if (hash.startsWith("code=")) await press(page, "Run it");
    await page.locator(".card").waitFor();
    await expect(page.getByRole("combobox", { name: /^(Device|Right display)$/ })).toHaveValue(device);
    await settled(page);
    expect((await shownFaults(page)).join(",") || "none").toBe(faults);
    expect((await codeIn(page)).split("\n")[0]).toBe(first.join(" "));
  }
  await paste(editor(page), "// mine");
  for (const [hash, message] of [
    [linkTo("something").slice(0, -6), "damaged or cut short"],
    ["#example=none", "no example"],
  ]) {
    await page.goto(`${site.url}check.html${hash}`);
    await expect(page.locator(".code-pane [role=alert]")).toContainText(message);
    expect(await codeIn(page)).toBe("// mine");
  }
});

test("a correct loop runs the same steps as the lane beside it, and Frame lag reaches it", async ({ page, site }) => {
  await holdTime(page);
  await openCheck(page, site, "#example=sound");
  await page.locator("#watch").getByLabel("Scene").selectOption("bounce");
  await check(page, loop().replace("Math.min(elapsed, 250)", "elapsed"));
  await page.locator("#watch").getByLabel("Device").selectOption("uneven");
  const { lanes, determinism } = await playUntil(
    page,
    ([own, fixed]) => Math.min(own.frames.length, fixed.frames.length) >= 60,
  );
  const [own, fixed] = lanes.map(({ frames }) => frames.slice(0, 60).map(({ ms, steps }) => [ms.toFixed(3), steps]));
  expect(own).toEqual(fixed);
  expect(determinism[0].identical).toBe(true);

  await page.locator("#watch .control[data-key=lag] input[type=range]").fill("30");
  const slow = await playUntil(page, ([first]) => first.verdict === "spiral");
  expect(slow.lanes[1].verdict).toBe("slow");
  await tick(page, 12);
  await expect(lane(page, "A").locator(".verdict")).toHaveText("Spiral of death");
  await expect(lane(page, "A").locator(".strip")).toHaveCount(2);
});

test("the code to take away has the reader's own step and guard, and passes", async ({ page, site }) => {
  await openCheck(page, site);
  await check(page, loop({ picture: "draw()" }));
  await press(page, "Get the code");
  await expect(page.locator("#code")).toBeFocused();
  await expect(page.locator("#code .help")).toHaveText("Settings: 20 ms step, clamp 250 ms, interpolate.");
  await check(page, await page.locator("#code pre").textContent());
  await expect(verdict(page)).toHaveText("This loop is sound");
  await press(page, "Unity");
  await expect(page.locator("#code pre")).toContainText("Fixed Timestep");
});

test("the lab gives a lane's code, and downloads nothing for that before", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas&loop=fixed&step=10&cap=4,7`);
  expect(site.requests.filter(isCheckerCode)).toEqual([]);
  await page.getByRole("button", { name: "See the code" }).click();
  await lane(page, "B").getByRole("button", { name: "Get the code" }).click();
  const dialog = page.getByRole("dialog", { name: "Get the code" });
  await expect(dialog.locator("pre")).toContainText("MAX_STEPS = 7;");
  expect(await violations(page)).toEqual([]);
});

test("a part that does not load is named, and can be tried again", async ({ page, site }) => {
  for (const part of ["runner.html", "assets/prepare-"]) {
    site.hook = (path, response) => path.startsWith(part) && Boolean(response.writeHead(503).end());
    await page.goto("about:blank");
    await openCheck(page, site);
    await expect(page.locator(".refusal")).toContainText(part);
    site.hook = undefined;
    await press(page, "Try again");
    await expect(verdict(page)).toHaveText("1 fault found");
  }
});

test("it fits a phone and is accessible, in light and dark, and in Spanish", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const [colorScheme, query] of [
    ["light", ""],
    ["dark", "?lang=es"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await openCheck(page, site, `${query}#example=unguarded`);
    expect(await violations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
  expect((await check(page, "")).error).not.toContain("Paste");
  await expect(page.locator("nav a").first()).toHaveAttribute("href", /lang=es/);
});
