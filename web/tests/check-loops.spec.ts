// What the checker makes of a loop that is pasted without its game.

import { readFileSync } from "node:fs";
import { check, openCheck, settled, shownFaults } from "./support/check";
import { checkBoth } from "./support/command";
import { expect, test } from "./support/fixtures";
import { faultsIn, faultsOf, loop } from "./support/loops";

const SOUND = {
  "the lesson's": readFileSync("examples/loop/loop.js", "utf8"),
  "on Date": loop({ time: "now = new Date().getTime(); const elapsed = now - (last ?? now);" }),
  "with other names, that take nothing": loop({
    before: "const game = { step() {}, paint: () => {} };",
    step: "game.step(STEP)",
    picture: "game.paint(waiting / STEP)",
  }),
  "with a list of things": loop({
    before: "class Thing { update() {} }\nconst all = [new Thing(), new Thing()];",
    step: "all.forEach((each) => each.update(STEP))",
  }),
  "with the time last": loop({ before: "let state = {}, t = 0;", step: "state = integrate(state, t += STEP, STEP)" }),
  "with alpha in a variable": loop({
    before: "let alpha; function draw() { return alpha; }",
    picture: "alpha = waiting / STEP; draw()",
  }),
  "as a module": loop({
    before:
      'import { input } from "./input.js";\nconst $ = (name) => document.querySelector(name); $("canvas").getContext("2d");',
    picture: "if (!input.isPaused()) draw(waiting / STEP)",
    start:
      "export default addEventListener('load', () => { const sky = new Image(); sky.onload = () => frame(performance.now()); sky.src = 'sky.png'; });",
  }),
  "in a web page": `<canvas></canvas>\n<script src="a.js"></script><script>${loop()}</script>`,
  "inside its update": `let waiting = 0, last;
    function fixedUpdate() {}
    function update(ms) { for (waiting += Math.min(ms, 250); waiting >= 25; waiting -= 25) fixedUpdate(); }
    requestAnimationFrame(function frame(now) { update(now - (last ?? now)); last = now; draw(waiting / 25); requestAnimationFrame(frame); });`,
  "with await": `let waiting = 0, last = await new Promise(requestAnimationFrame);
    while (true) {
      const now = await new Promise(requestAnimationFrame);
      [waiting, last] = [waiting + Math.min(now - last, 100), now];
      for (; waiting >= 10; waiting -= 10) update(10);
      draw(waiting / 10);
    }`,
};

const CLASS = `interface Hooks { onUpdate(dt: number): void; onRender?(alpha: number): void }
export class GameLoop {
  private waiting = 0;
  private last?: number;
  constructor(private readonly hooks: Hooks, private meter: { count(): void }, private step = 1 / 60) {}
  start(): void { requestAnimationFrame(this.frame); }
  private frame = (now: number): void => {
    this.waiting += (now - (this.last ?? now)) / 1000;
    this.last = now;
    for (; this.waiting >= this.step; this.waiting -= this.step) this.hooks.onUpdate(this.step);
    this.hooks.onRender?.(this.waiting / this.step);
    this.meter.count();
    requestAnimationFrame(this.frame);
  };
}`;

// The pictures then wait, and leave the processor to the checks.
test.use({ reducedMotion: "reduce" });

test("each example has its own fault, and a fix for it", async ({ page, site }) => {
  const expected = {
    throttle: ["throttle"],
    drag: ["per-frame-change"],
    camera: ["per-frame-change"],
    presses: ["input-lost"],
    counted: ["frame-tied"],
    "no-clock": ["frame-tied"],
    delta: ["device-dependent"],
    timer: ["timer-driven"],
    if: ["one-step-at-most"],
    zeroed: ["remainder-lost"],
    alpha: ["bad-alpha"],
    unfilled: ["never-steps"],
    unguarded: ["spiral", "first-frame"],
    sound: [],
  };
  await openCheck(page, site);
  const ids = await page.locator("#examples optgroup option").evaluateAll((all) => all.map(({ value }) => value));
  expect(ids).toEqual(Object.keys(expected));
  for (const [id, faults] of Object.entries(expected)) {
    await page.locator(".outcome").evaluate((old) => old.remove());
    await page.selectOption("#examples", id);
    await page.locator(".outcome").waitFor();
    await settled(page);
    expect.soft([await shownFaults(page), await page.locator(".apply").count()], id).toEqual([faults, faults.length]);
  }
});

test("a sound loop is sound in any style", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  for (const [style, source] of Object.entries(SOUND)) {
    const result = await checkBoth(page, source);
    expect
      .soft([result.error, faultsOf(result), result.devices[5]?.speed], style)
      .toEqual([null, [], expect.closeTo(1, 2)]);
  }
  const { unit, devices } = await checkBoth(page, loop());
  expect(unit).toBe("s");
  expect(devices.map(({ id }) => id).join(" ")).toBe(
    "30hz 60hz 75hz 120hz 144hz 240hz tv uneven coarse-clock hidden-tab slow-steps",
  );
  expect(devices[4]).toEqual({ id: "144hz", speed: expect.closeTo(1, 2), fps: 144, burst: 1, health: "good" });
});

test("faults are found however the loop is written", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  for (const [want, source] of [
    [
      "frame-tied",
      "let x = 0; function update() { x += 5; draw(); requestAnimationFrame(update); } function draw() {} update();",
    ],
    ["timer-driven", "let x = 0; function draw() { ctx.fillRect(x++, 5, 10, 10); } setInterval(draw, 10);"],
    [
      "timer-driven",
      "function act() {} (function run() { setTimeout(run, 50); act(); })(); (function f() { draw(); requestAnimationFrame(f); })();",
    ],
    ["throttle", "function f() { setTimeout(() => requestAnimationFrame(f), 1000 / 60); update(); draw(); } f();"],
    ["started-twice", loop({ start: "requestAnimationFrame(frame); requestAnimationFrame(frame);" })],
    [
      "device-dependent",
      "let last; const ship = { update() {} }; function update(now) { ship.update(now - (last ?? now)); draw(); last = now; requestAnimationFrame(update); } requestAnimationFrame(update);",
    ],
    ["repeated-poses", loop({ picture: "draw(elapsed)" })],
    ["never-steps", loop({ start: "frame();" })],
    ["never-draws", loop({ picture: "" })],
  ]) {
    const result = await checkBoth(page, source);
    expect.soft([result.error, faultsOf(result)], source).toEqual([null, [want]]);
  }
});

test("a class that nothing starts is started, and its fix is in its own unit", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  const result = await checkBoth(page, CLASS);
  expect(result.unjudged[0]).toContain("new GameLoop({ onUpdate: update, onRender: render }, { count() {} }).start();");
  expect(faultsIn(result)).toMatchObject([{ id: "spiral", line: 8 }]);
  expect(result.findings[0].fix).toContain("Math.min(now - (this.last ?? now), 250)");
  const inSeconds = loop({ time: "now /= 1000; const elapsed = now - (last ?? now);", step: "update(STEP)" });
  const [spiral] = (
    await checkBoth(page, inSeconds.replace("= 20", "= 0.02").replace("Math.min(elapsed, 250)", "elapsed"))
  ).findings;
  expect(spiral.fix).toContain(", 0.25)");
});

test("displays have the clock that Chromium has", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  const { devices } = await checkBoth(
    page,
    "let last = 0; (function f(t) { requestAnimationFrame(f); if (t - last < 16.66) return; last = t; update(1 / 60); draw(); })(0);",
  );
  expect(devices[1].fps).toBeCloseTo(40, -0.5);
  const early = await checkBoth(
    page,
    "let last = performance.now(); requestAnimationFrame(function f(t) { update(t - last); draw(); last = t; requestAnimationFrame(f); });",
  );
  expect(early.findings.find(({ id }) => id === "first-frame")).toMatchObject({ severity: "note" });
});

test("code that cannot be judged is told why, and the next is judged as usual", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  for (const [source, message] of [
    ["<p>\n<script>\nrequestAnimationFrame(() => {\n  null.x;\n});</script>", /^Line 4: .*TypeError/],
    [
      "async function f() {\n  await new Promise(requestAnimationFrame);\n  throw new Error('<b>no</b>');\n}\nf();",
      /^Line 3: .*<b>no<\/b>/,
    ],
    ["void Update() {\n  x += Time.deltaTime;\n}", /looks like C#/],
    [loop({ time: "const elapsed = parseInt(document.getElementById('speed').value);" }), /^Line 5: .*value`/],
    ["const a = 1;", /never asks for a frame/],
    ["new Phaser.Game({});", /^It needs Phaser/],
    ['<script src="js/game.js"></script>', /^It needs `js\/game.js`/],
    ["requestAnimationFrame(() => update(1 / 60));", /runs and then stops/],
    [
      loop({ before: 'import { MAX_DT } from "./a";', time: "const elapsed = Math.min(now - (last ?? now), MAX_DT);" }),
      /^Line 5: .*`MAX_DT`/,
    ],
    [loop({ step: "update(waiting += STEP)" }), /steps without end|never ends/],
    ["function f() { requestAnimationFrame(f()); } f();", /RangeError/],
    ["function f() { update(); requestAnimationFrame(f); requestAnimationFrame(f); } f();", /pile up/],
    [`${"[".repeat(49_000)}${"]".repeat(49_000)}`, /nested too deeply/],
  ]) {
    const result = await checkBoth(page, source);
    expect.soft([result.error, result.devices, result.findings]).toEqual([expect.stringMatching(message), [], []]);
    await expect(page.locator(".refusal b, #watch:visible")).toHaveCount(0);
  }
  expect((await check(page, "")).error).toMatch(/^Paste a game/);
  expect((await check(page, `//${"é".repeat(500_000)}`)).error).toMatch(/1,?001 KB, and the limit/);
  expect((await check(page, loop())).error).toBeNull();
});
