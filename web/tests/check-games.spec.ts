// What the checker makes of games that are run whole. The rules that judge a run are tested in Go.

import { codeIn, openCheck, settled, shownFaults } from "./support/check";
import { checkBoth } from "./support/command";
import { expect, test } from "./support/fixtures";
import { ENGINES, FAULTY, fixed, guiltyLines, SOUND, TIED, timed } from "./support/games";
import { press } from "./support/lab";
import { faultsIn, faultsOf } from "./support/loops";

const speedsOf = ({ devices }) => ["30hz", "60hz", "144hz"].map((id) => devices.find((each) => each.id === id).speed);
const near = (numbers) => numbers.map((n) => expect.closeTo(n, 1.5));

// The pictures then wait, and leave the processor to the checks.
test.use({ reducedMotion: "reduce" });

test("a fault in a game is put on its line, in measured numbers, with a fix that was tried", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  for (const [name, [id, says, source, speeds]] of Object.entries(FAULTY)) {
    const result = await checkBoth(page, source);
    const [line] = guiltyLines(source);
    const wanted = { id, file: null, line, text: expect.stringContaining(says), fix: expect.stringMatching(/\S/) };
    expect.soft([result.error, faultsIn(result)], name).toMatchObject([null, [wanted]]);
    if (speeds) expect.soft(speedsOf(result), name).toEqual(near(speeds));
  }
});

test("a sound game is sound, and no more is said than was seen", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  for (const [name, source] of Object.entries(SOUND)) {
    const result = await checkBoth(page, source);
    expect.soft([result.error, faultsOf(result), result.unjudged], name).toEqual([null, [], []]);
    expect.soft(speedsOf(result), name).toEqual(near([1, 1, 1]));
  }
  const verdict = page.locator(".outcome h2");
  await expect(verdict).toHaveText("This game is sound");

  const hidden = await checkBoth(
    page,
    fixed({ state: "const boss = { x: 0 };", frame: "if (gull.x < 0) boss.x += 3;" }),
  );
  expect(hidden.unjudged).toEqual(["1 line that can change the game never did: line 19."]);
  await expect(verdict).toHaveText("Sound, as far as it ran");
  const untimed = await checkBoth(
    page,
    timed("function update() {}\nfunction draw() { pen.fillRect(Date.now() % 300, 0, 9, 9); }"),
  );
  expect(speedsOf(untimed)).toEqual([null, null, null]);
  const grid = `let at = 0;
    onkeydown = () => {};
    setInterval(() => { const next = at + 1; [at] = [next % 9]; document.body.innerHTML = "<p></p>".repeat(at) + "<p class=head></p>"; }, 120);`;
  expect((await checkBoth(page, grid)).findings).toMatchObject([{ id: "timer-driven", severity: "note" }]);
  expect(faultsOf(await checkBoth(page, fixed({ blended: "gull.x" })))).toEqual(["repeated-poses"]);
  expect(faultsOf(await checkBoth(page, fixed({}).replace("pen.fillRect", "Math.max")))).toEqual(["never-draws"]);
});

test("a game that is tied throughout has its own loop held, and Apply can be undone", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  const counted = `${TIED}\nsetTimeout(() => console.log(pipes.length + " pipes"), 9500);`;
  expect(faultsIn(await checkBoth(page, counted))).toMatchObject([{ id: "frame-tied", line: guiltyLines(TIED)[0] }]);
  await expect(page.locator(".cm-line.faulty")).toContainText("requestAnimationFrame(loop)");
  await expect(page.locator(".faults")).toContainText("At 60 Hz the game does what it did.");
  await press(page, "Apply");
  await expect.poll(() => shownFaults(page)).not.toContain("frame-tied");
  await settled(page);
  // The logs are those of the first run, which has about 100 uneven frames a second.
  await expect(page.locator(".console pre")).toHaveText("7 pipes");
  await press(page, "Undo");
  await expect.poll(() => codeIn(page)).toBe(counted);
});

for (const [engine, make] of Object.entries(ENGINES)) {
  test(`on ${engine}, only the wrong line is named`, async ({ page, site }) => {
    await openCheck(page, site, "#example=sound");
    const files = make();
    const result = await checkBoth(page, { files });
    const named = faultsIn(result).map(({ id, file, line, fix }) => [id, file, line, Boolean(fix)]);
    const wanted = guiltyLines(files["js/game.js"]).map((line) => ["per-frame-change", "js/game.js", line, true]);
    expect([result.error, named]).toEqual([null, wanted]);
  });
}
