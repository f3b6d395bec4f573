// The lesson's exercises, with right answers and wrong ones.

import { isCheckerCode, paste, underPolicy } from "./support/check";
import { expect, test } from "./support/fixtures";
import { press } from "./support/lab";

const swap = (old, fresh) => (code) => code.replace(old, fresh);
const clamped = swap("+= elapsed", "+= Math.min(elapsed, 250)");
const repeated = swap("if (", "while (");
const blended = swap("draw()", "draw(waiting / STEP)");
const written = () => `const STEP = 20;
  let waiting = 0, last;
  requestAnimationFrame(function frame(now) {
    waiting += Math.min(now - (last ?? now), 100);
    for (last = now; waiting >= STEP; waiting -= STEP) update(STEP);
    draw(waiting / STEP);
    requestAnimationFrame(frame);
  });`;
const same = (code) => code;
const undrawn = swap(/draw\(.*\);/, "");
const drawnInStep = (code) => undrawn(code).replace("update(STEP);", "{ update(STEP); draw(waiting / STEP); }");

/** Each has its right answer, and wrong ones with what they must be told. */
const EXERCISES = {
  slow: [
    repeated,
    [same, "0.60× its proper speed on a 30 Hz display"],
    [swap("STEP = 20", "STEP = 250"), "only hides it"],
    [(code) => repeated(code).replace("update(STEP)", "update(STEP / 1000)"), "proper speed"],
  ],
  freeze: [
    clamped,
    [same, "Spiral of death"],
    [swap("waiting += elapsed;", "if (elapsed > 250) return;\n  waiting += elapsed;"), "It stops"],
    [swap("while (", "if ("), "One step at most"],
  ],
  jerky: [
    blended,
    [same, "still stop and jump"],
    [drawnInStep, /stop and jump|pictures a second/],
    [undrawn, "It never draws"],
  ],
  fast: [written, [same, "2.88× its proper speed"], [swap("update(STEP)", "update(1000 / 144)"), "Tied to its frames"]],
};

test("each is marked by whether its own symptom has gone", async ({ page, site }) => {
  const complaints = underPolicy(page, site);
  await page.goto(`${site.url}lesson.html#drills`);
  await expect(page.locator(".drill form")).toHaveCount(4);
  expect(site.requests.filter(isCheckerCode)).toEqual([]);
  await expect(page.locator(".exercise")).toHaveCount(4);
  for (const [id, [right, ...wrong]] of Object.entries(EXERCISES)) {
    const box = page.locator(`#fix-${id}`);
    const code = await box.locator("pre").textContent();
    await box.getByRole("button", { name: "Edit this loop" }).click();
    for (const [answer, told] of [...wrong, [right, "Right."]]) {
      await paste(box.getByRole("textbox"), answer(code));
      await box.getByRole("button", { name: "Check", exact: true }).click();
      const reply = box.locator(".reply[data-right]");
      expect
        .soft([await reply.getAttribute("data-right"), await reply.textContent()], answer(code))
        .toEqual([String(answer === right), expect.stringMatching(told)]);
    }
  }
  expect(complaints).toEqual([]);

  const links = await page.locator(".mistakes a").evaluateAll((all) => all.map((a) => a.hash));
  await page.locator("#fix-fast").getByRole("link").click();
  await press(page, "Run it");
  await expect(page.locator(".outcome h2")).toHaveText("This loop is sound");
  for (const hash of links) await expect(page.locator(`#examples [value="${hash.split("=")[1]}"]`)).toHaveCount(1);
  expect(links).toHaveLength(5);
});

/** Each has its right answer, and then wrong ones with what they must be told. */
const GAMES = {
  flies: [
    [swap("+= 0.5", "+= 30 * dt"), "Right."],
    [swap("boat.x += 0.5;", ""), /no longer moves as it did|It never/],
  ],
  drifts: [
    [swap("*= 0.97", "*= Math.exp(-1.83 * dt)"), "Right."],
    [same, /differently on a 144 Hz.*slides/],
  ],
  trails: [
    [
      (code) =>
        code.replace(/ {2}camera\.x \+=.*\n/, "").replace("dt;", "dt;\n  camera.x += (boat.x - camera.x) * 0.02;"),
      "Right.",
    ],
    [same, "moves differently"],
    [swap("+= (boat.x - camera.x) * 0.02", "= boat.x"), "no longer moves as it did"],
  ],
};

test("a game is marked by whether it moves on every display as it did at 60 Hz", async ({ page, site }) => {
  await page.goto(`${site.url}inside.html#exercises`);
  await expect(page.locator(".exercise")).toHaveCount(3);
  for (const [id, answers] of Object.entries(GAMES)) {
    const box = page.locator(`#fix-${id}`);
    const code = await box.locator("pre").textContent();
    await box.getByRole("button", { name: "Edit this game" }).click();
    for (const [answer, told] of answers) {
      await paste(box.getByRole("textbox"), answer(code));
      await box.getByRole("button", { name: "Check", exact: true }).click();
      const reply = box.locator(".reply[data-right]");
      expect
        .soft([await reply.getAttribute("data-right"), await reply.textContent()], answer(code))
        .toEqual([String(told === "Right."), expect.stringMatching(told)]);
    }
  }
});

test("a finding links to its row in the lesson", async ({ page, site, context }) => {
  await page.goto(`${site.url}check.html#example=drag`);
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "beside its right form" }).click();
  await expect((await opened).locator("tr:target")).toContainText("vx *= 0.9");
});
