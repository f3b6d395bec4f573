// What the sandbox makes of pasted code. The rules that judge its turns are tested in Go.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { keepsGrowing } from "../../scripts/lib/growth";
import { examples } from "../src/check/examples";
import { faultsOf, loop } from "../tests/support/loops";
import { startChecker } from "./support/checker";

const { check } = await startChecker();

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

test("each example has its own fault, at the speeds that a browser gives", async () => {
  const full = [1, 1, 1, 1, 1, 1];
  const expected = {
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
  expect(examples().map(({ id }) => id)).toEqual(Object.keys(expected));
  for (const { id, source } of examples()) {
    const [faults, speeds] = expected[id];
    const result = await check(source);
    expect(faultsOf(result), id).toEqual(faults);
    for (const [n, speed] of speeds.entries()) expect(Math.abs(result.devices[n].speed - speed), id).toBeLessThan(0.02);
  }
  const result = await check(examples().at(-1).source);
  expect(result).toMatchObject({ error: null, unit: "s" });
  expect(result.devices.map(({ id }) => id).join(" ")).toBe(
    "30hz 60hz 75hz 120hz 144hz 240hz tv uneven coarse-clock hidden-tab slow-steps",
  );
  expect(result.devices[4]).toEqual({ id: "144hz", speed: 1, fps: 144, burst: 1, health: "good" });
  expect(result.devices[9].burst).toBe(15);
});

test("a sound loop is sound in any style", async () => {
  for (const [style, source] of Object.entries(SOUND)) {
    const result = await check(source);
    expect([result.error, ...faultsOf(result)], style).toEqual([null]);
    expect(result.devices[5].speed, style).toBeCloseTo(1, 2);
  }
});

test("faults are found however the game is written", async () => {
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
    expect(faultsOf(await check(source)), source).toEqual([want]);
  }
  const pausing = loop({
    before: "let hidden; document.onvisibilitychange = () => { hidden ||= document.hidden; };",
    step: "if (!hidden) update(STEP)",
  });
  expect((await check(pausing)).findings.map(({ id }) => id)).toContain("stays-paused");
});

test("code that cannot be judged is told why, and the next is judged as usual", async () => {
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
  ]) {
    const result = await check(source);
    expect(result.error).toMatch(message);
    expect([result.devices, result.findings]).toEqual([[], []]);
  }
  expect((await check(loop())).error).toBeNull();
});

test("memory stops growing, however many checks are made", async () => {
  const fresh = await startChecker();
  const series = [];
  while (series.length < 15) {
    await fresh.check(loop());
    series.push(fresh.megabytes());
  }
  expect(keepsGrowing(series), `${series}`).toBe(false);
});
