// Runs the code that the lesson's second part shows, as it is written there.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const page = readFileSync("web/pages/inside.html", "utf8");

function codeAfter(marker) {
  const [, markup] = new RegExp(`${marker}.*?<code>(.*?)</code>`, "s").exec(page);
  return markup
    .replace(/<\/?mark>/g, "")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
}

/** Each row has a start, and what is left after half a second. */
const ROWS = {
  speed: ["let x = 0", "x"],
  gravity: ["let y = 0, vy = 12, g = 40", "y"],
  drag: ["let vx = 6", "vx"],
  rounding: ["let x = 0", "x"],
  ease: ["let x = 1, cam = 0", "x - cam"],
};

function after(id, side, hz) {
  const [start, result] = ROWS[id];
  const line = codeAfter(`id="line-${id}".*?class="${side}"`);
  return new Function("dt", `${start}; for (let n = 0; n < ${hz / 2}; n++) {\n${line}\n} return ${result}`)(1 / hz);
}

test.each(Object.keys(ROWS))("the right line for %s is alike on every display, and the wrong one is not", (id) => {
  const spread = (side) => Math.abs(after(id, side, 30) / after(id, side, 144) - 1);
  expect(spread("right")).toBeLessThan(1e-9);
  expect(spread("wrong")).toBeGreaterThan(0.1);
});

test.each(["speed", "drag", "ease"])("the right line for %s leaves 60 Hz as it was", (id) => {
  expect(after(id, "right", 60) / after(id, "wrong", 60)).toBeCloseTo(1, 2);
});

test("the right chance is as likely to come up within a second on any display", () => {
  const [, formula] = /const p = (.*);/.exec(codeAfter('id="line-chance".*?class="right"'));
  const never = (hz) => (1 - new Function("dt", `return ${formula}`)(1 / hz)) ** hz;
  for (const hz of [30, 60, 144]) expect(never(hz)).toBeCloseTo(0.98 ** 60, 9);
});

test("the listing pauses and slows down as its text says", () => {
  const game = new Function(`const STEP = 20, seen = { steps: [], alphas: [], jumps: 0 };
    let waiting = 0, last = 0, now = 0, pressed = false, timeScale = 1;
    const update = (dt) => { seen.steps.push(dt); seen.jumps += pressed; };
    const draw = (alpha) => seen.alphas.push(alpha);
    ${codeAfter('id="time-scale"')}
    return (scale, frames, press) => {
      [timeScale, pressed, seen.steps, seen.alphas] = [scale, pressed || press, [], []];
      for (let n = 0; n < frames; n++) frame((now += 16));
      return seen;
    };`)();
  expect(game(0.25, 500, false).steps).toEqual(Array(100).fill(20));
  expect(page).toContain(`only ${100 / 8} of them a second`);
  const before = game(1, 2, false).alphas.at(-1);
  expect(game(0, 600, true)).toEqual({ steps: [], alphas: Array(600).fill(before), jumps: 0 });
  expect(game(1, 1, false)).toMatchObject({ steps: [20], jumps: 0 });
});
