// What the sandbox makes of pasted code. The rules that judge its turns are tested in Go.

import { readFileSync } from "node:fs";
import { check, codeIn, faultsOf, loop, openCheck, settled, shownFaults, underPolicy } from "./support/check";
import { expect, test } from "./support/fixtures";

const SOUND = {
  "the lesson's": readFileSync("examples/loop/loop.js", "utf8"),
  "on Date": loop({ time: "now = new Date().getTime(); const elapsed = now - (last ?? now);" }),
  "with its own functions": loop({
    before: "function update(dt) { ship.x += dt; }\nconst render = () => { for (;;); };",
    picture: "render(waiting / STEP)",
  }),
  "with other names": loop({
    before: "const game = { step(dt) {}, paint(a) {} };",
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
    start: "export default addEventListener('load', () => { new Image().onload = () => frame(performance.now()); });",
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

test("each example has its own fault, at the speeds that a browser gives", async ({ page, site }) => {
  const complaints = underPolicy(page, site);
  await openCheck(page, site);
  const full = [1, 1, 1, 1, 1, 1];
  const examples = {
    throttle: [["throttle"], [0.5, 0.67, 0.63, 0.67, 0.8, 0.89]],
    "no-clock": [["frame-tied"], [0.5, 1, 1.25, 2, 2.4, 4]],
    delta: [["device-dependent"], full],
    timer: [["timer-driven"], full.map(() => 1.04)],
    if: [["one-step-at-most"], [0.5, 1, 1, 1, 1, 1]],
    zeroed: [["remainder-lost"], [0.5]],
    alpha: [["bad-alpha"], full],
    unfilled: [["never-steps"], [0, 0, 0, 0, 0, 0]],
    unguarded: [["spiral", "first-frame"], full],
    sound: [[], full],
  };
  expect(await page.locator("#examples optgroup option").evaluateAll((all) => all.map((o) => o.value))).toEqual(
    Object.keys(examples),
  );
  for (const [id, [faults, speeds]] of Object.entries(examples)) {
    await page.selectOption("#examples", id);
    const result = await check(page, await codeIn(page));
    expect(faultsOf(result), id).toEqual(faults);
    for (const [n, speed] of speeds.entries()) expect(Math.abs(result.devices[n].speed - speed), id).toBeLessThan(0.02);
  }
  const result = await check(page, await codeIn(page));
  expect(result).toMatchObject({ error: null, unit: "s" });
  expect(result.devices.map(({ id }) => id).join(" ")).toBe(
    "30hz 60hz 75hz 120hz 144hz 240hz tv uneven coarse-clock hidden-tab slow-steps",
  );
  expect(result.devices[4]).toEqual({ id: "144hz", speed: 1, fps: 144, burst: 1, health: "good" });
  expect(result.devices[9].burst).toBe(15);
  expect(complaints).toEqual([]);
});

test("a sound loop is sound in any style, and so is the fix for a loop with no clock", async ({ page, site }) => {
  await openCheck(page, site, "#example=no-clock");
  const fix = await page.locator(".faults .fix").textContent();
  for (const [style, source] of Object.entries({ ...SOUND, fix })) {
    const result = await check(page, source);
    expect([result.error, ...faultsOf(result)], style).toEqual([null]);
    expect(result.devices[5].speed, style).toBeCloseTo(1, 2);
  }
});

test("faults are found however the game is written", async ({ page, site }) => {
  await openCheck(page, site);
  for (const [want, source] of [
    [
      "frame-tied",
      "let x = 0; function update() { x += 5; draw(); requestAnimationFrame(update); } function draw() {} update();",
    ],
    [
      "frame-tied",
      "let x = 0; const pick = () => 1; (function go() { if (x < 9) x = pick(); requestAnimationFrame(go); })();",
    ],
    ["timer-driven", "function draw() { ctx.arc(x++, 5, 10); } setInterval(draw, 10);"],
    [
      "timer-driven",
      "function act() {} (function run() { setTimeout(run, 50); act(); })(); (function f() { draw(); requestAnimationFrame(f); })();",
    ],
    ["throttle", "function f() { setTimeout(() => requestAnimationFrame(f), 1000 / 60); update(); draw(); } f();"],
    ["started-twice", loop({ start: "requestAnimationFrame(frame); requestAnimationFrame(frame);" })],
    [
      "device-dependent",
      "let dt, last; function update() { x += dt; } (function f(now) { dt = now - last || 0; last = now; update(); requestAnimationFrame(f); })();",
    ],
    [
      "device-dependent",
      "let last; const ship = { update() {} }; function update(now) { ship.update(now - (last ?? now)); last = now; requestAnimationFrame(update); } requestAnimationFrame(update);",
    ],
    ["repeated-poses", loop({ picture: "draw(elapsed)" })],
    ["never-steps", loop({ start: "frame();" })],
  ]) {
    expect(faultsOf(await check(page, source)), source).toEqual([want]);
  }
  const pausing = loop({
    before: "let hidden; document.onvisibilitychange = () => { hidden ||= document.hidden; };",
    step: "if (!hidden) update(STEP)",
  });
  expect((await check(page, pausing)).findings.map(({ id }) => id)).toContain("stays-paused");
});

test("a class that nothing starts is given its line, and missing names their stand-ins", async ({ page, site }) => {
  await openCheck(page, site);
  const { error } = await check(page, CLASS);
  expect(error).toContain("new GameLoop({ onUpdate: update, onRender: render }, { count() {} }).start();");
  await page.getByRole("button", { name: "Add this line" }).click();
  await expect.poll(() => shownFaults(page)).toEqual(["spiral"]);
  await expect(page.getByLabel("It steps with")).toHaveValue("this.hooks.onUpdate");

  expect(
    await check(page, loop({ picture: "readInput(); console.log('hi', { n: 1 }); draw(waiting / STEP)" })),
  ).toMatchObject({ line: 9, devices: [] });
  await page.getByRole("button", { name: "Use stand-ins" }).click();
  await expect(page.locator(".outcome h2")).toHaveText("This loop is sound");
  await expect(page.locator(".assumed")).toContainText("Stand-ins that do nothing: readInput.");
  await expect(page.locator(".assumed pre")).toContainText('hi {"n":1}');
});

test("code that cannot be judged is told why, and the next is judged as usual", async ({ page, site }) => {
  await openCheck(page, site);
  for (const [source, message] of [
    ["", /^Paste a game loop/],
    [`//${"é".repeat(50_000)}`, /101 KB, and the limit is 100 KB/],
    ["let a: number = 1;\nlet b = ;", /^Line 2: This cannot be read/],
    ["<p>\n<script>\nrequestAnimationFrame(() => {\n  null.x;\n});</script>", /^Line 4: .*TypeError/],
    [
      "async function f() {\n  await new Promise(requestAnimationFrame);\n  throw new Error('<b>no</b>');\n}\nf();",
      /^Line 3: .*<b>no<\/b>/,
    ],
    ["void Update() {\n  x += Time.deltaTime;\n}", /looks like C#/],
    ["while running:\n    dt = clock.tick(60)", /looks like Python/],
    [
      "let on; function start(load, step) { load(); on = step; go(); } function go() { on(); requestAnimationFrame(go); }",
      /start\(\(\) => {}, update\);/,
    ],
    [loop({ time: "const elapsed = parseInt(document.getElementById('speed').value);" }), /^Line 5: .*value`/],
    ["const a = 1;", /never asks for a frame/],
    ["requestAnimationFrame(() => update(1 / 60));", /runs and then stops/],
    [
      "let x, t; (function f(now = 0) { const dt = now - t; t = now; x += dt; requestAnimationFrame(f); })();",
      /Add `update\(\);`/,
    ],
    [
      loop({ before: 'import { MAX_DT } from "./a";', time: "const elapsed = Math.min(now - (last ?? now), MAX_DT);" }),
      /^Line 5: .*`MAX_DT`/,
    ],
    ["let a;\nwhile (true) {}", /^Line 2: This never ends/],
    ["for (;;) try { for (;;); } catch {}", /never ends/],
    ["/(a+)+$/.test('a'.repeat(50) + 'b')", /never ends/],
    [loop({ step: "update(waiting += STEP)" }), /steps without end/],
    ["function f() { requestAnimationFrame(f()); } f();", /calls itself/],
    ["function f() { Promise.resolve().then(f); } f();", /Promises keep starting/],
    ["function f() { update(); requestAnimationFrame(f); requestAnimationFrame(f); } f();", /pile up/],
    ["const all = []; for (;;) all.push(new Array(1e6).fill(1));", /out of memory/],
    [
      "let n = 0; (function f() { update(); while (++n > 1500); requestAnimationFrame(f); })();",
      /never ends.*on a 240 Hz display/,
    ],
    [`${"[".repeat(49_000)}${"]".repeat(49_000)}`, /nested too deeply/],
    ["new Array(2 ** 31).join('')", /still running after|out of memory/],
  ]) {
    const result = await check(page, source);
    expect(result.error).toMatch(message);
    expect([result.devices, result.findings]).toEqual([[], []]);
    await expect(page.locator(".refusal b, #watch:visible")).toHaveCount(0);
  }
  expect(await codeIn(page)).toBe("new Array(2 ** 31).join('')");
  expect((await check(page, loop())).error).toBeNull();
});

test("the code reaches no page, storage or network", async ({ page, site }) => {
  await openCheck(page, site);
  const before = site.requests.length;
  const tries = `fetch("${site.url}leak"); new Image().src = "${site.url}leak"; new XMLHttpRequest().open("GET", "leak");
    import("${site.url}leak").catch(() => {}); localStorage.setItem("leak", "1"); document.title = "leak"; location.href = "leak";
    const real = update.constructor("return this")();
    console.log(typeof real.postMessage, typeof real.importScripts, typeof real.WebAssembly, typeof real.indexedDB);`;
  expect((await check(page, loop({ before: tries }))).error).toBeNull();
  await settled(page);
  await expect(page.locator(".assumed pre")).toHaveText("undefined undefined undefined undefined");
  expect(site.requests.slice(before)).toEqual([]);
  expect(await page.evaluate(() => [localStorage.length, document.title.includes("leak")])).toEqual([0, false]);
});
