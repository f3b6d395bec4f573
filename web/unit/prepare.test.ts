// How a reader's code is read, and what is written into it.

import { runInNewContext } from "node:vm";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { applyTo } from "../src/check/fix/edits";
import { scaled } from "../src/check/fix/lines";
import { pasted } from "../src/check/game/game";
import { gameFrom } from "../src/check/game/open";
import { unzip } from "../src/check/game/zip";
import { build } from "../src/check/prepare/build";
import { parseScript } from "../src/check/prepare/parse";
import { Probes } from "../src/check/runner/guest/probes";
import { Recorder } from "../src/check/runner/guest/recorder";
import { PROBES } from "../src/check/runner/protocol";
import { Chance } from "../src/common/sandbox/chance";

const changesIn = async (source) => (await build(pasted(source))).sites.filter(({ change }) => change);
const gameOf = (files) => ({
  files: new Map(Object.keys(files).map((path) => [path, new Blob()])),
  edits: new Map(Object.entries(files)),
  outside: new Map(),
});

test("probes change neither what the code computes nor its line numbers", async () => {
  const source = `"use strict"
    var log = [], o = { x: 1, list: [1, 2], setX(x) { this.x = x } }, i = 0, last = 0
    const noop = () => {}, twice = (n) => n * 2
    class A { #n = 1; constructor() { this.#n += 1 } step(dt) { return this.#n *= dt } }
    class B extends A { constructor() { super() } }
    function update(now) {
      const dt = now - last
      if (dt < 1) return log.push("early")
      else log.push(o.x++, ++o.x, o.list[i++] += 2, o.x = Math.floor(o.x + 2.5 * dt))
      o.x += (10 - o.x) * 0.5
      o.setX(o.x + 1)
      outer: for (const a of [1, 2]) while (last < 9) { last += a; continue outer }
      do last--; while (last > 2)
      log.push(o.x, last, new B().step(3), twice(2), noop(1))
    }
    update(0); update(4); JSON.stringify(log)`;
  const { runnable } = await build(pasted(source));
  const watched = await runnable.files.get(runnable.modules[0]).text();
  const all = [...Array(runnable.points).keys()];
  const recorder = new Recorder({ now: 0 }, { step: -1, draw: -1, alpha: -1 }, 1e4, runnable.points, all, () => {});
  const context = { [PROBES]: new Probes(recorder, { pass() {} }, new Chance()) };
  runInNewContext(watched, context);
  expect(JSON.stringify(context.log)).toBe(runInNewContext(source));
  expect(watched.split("\n").findIndex((line) => line.includes("do "))).toBe(12);
});

test.each([
  ["x += 5", "x += 300 * dt"],
  ["ship.x -= speed", "ship.x -= speed * 60 * dt"],
  ["x = x + a + b", "x = x + a * 60 * dt + b"],
  ["count--", "count -= 60 * dt"],
  ["v *= 0.9", "v *= 0.9 ** (60 * dt)"],
  ["x += (goal - x) * 0.1", "x += (goal - x) * (1 - 0.9 ** (60 * dt))"],
  ["x = 0.25 * goal + x * 0.75", "x = (1 - 0.75 ** (60 * dt)) * goal + x * 0.75 ** (60 * dt)"],
  ["x = lerp(x, goal, 0.25)", "x = lerp(x, goal, 1 - 0.75 ** (60 * dt))"],
  ["eye.lerp(goal, 0.1)", "eye.lerp(goal, 1 - 0.9 ** (60 * dt))"],
  ["ship.setX(ship.x + 2)", "ship.setX(ship.x + 120 * dt)"],
  ["if (Math.random() < 0.02) spawn()", "if (Math.random() < 1.2 * dt) spawn()"],
])("%s is scaled by the reader's own time, in a typed file too", async (line, wanted) => {
  for (const type of ["", ": number"]) {
    const source = `function update(dt${type}) { ${line}; }`;
    const [site] = await changesIn(source);
    expect(applyTo(source, [scaled(site, { name: "dt", ms: 1000 })]).text).toBe(source.replace(line, wanted));
  }
});

test.each([
  "let sum = 0; sum += 2",
  "for (i = 0; i < 3; i++);",
  "v = -v",
  "v *= -1",
  "text += 'a'",
  "seed = (seed * 16807) % 2147483647",
  "x = y + 1",
  "if (Math.random() < 0.5) left()",
])("%s moves nothing", async (code) => {
  expect(await changesIn(`function update() { ${code} }`)).toEqual([]);
});

test.each([
  ["void Update() {\n  x += Time.deltaTime;\n}", /looks like C#/],
  ["while running:\n    dt = clock.tick(60)", /looks like Python/],
  [
    "const watch = new Stopwatch();\nfunction frame( {\n  requestAnimationFrame(frame);\n}",
    /cannot be read as JavaScript/,
  ],
  ["let a: number = 1;\nlet b = ;", /cannot be read as JavaScript/],
])("code that cannot be read is told why: %s", (source, message) => {
  expect(() => parseScript("", source)).toThrow(message);
});

test("libraries are guarded and not watched, and those on other sites are only listed", async () => {
  const { sites, libraries, wanted, runnable } = await build(
    gameOf({
      "index.html":
        '<script src="lib/phaser.min.js"></script><script src="//example.org/a.js"></script><script src="Game.JS"></script>',
      "lib/phaser.min.js": "function step() { for (;;) t += 1; }",
      "game.js": "function update() { x += 1; }",
    }),
  );
  expect([libraries, wanted]).toEqual([["lib/phaser.min.js"], ["https://example.org/a.js"]]);
  expect(new Set(sites.map(({ point }) => point.file))).toEqual(new Set(["game.js"]));
  expect(await [...runnable.files].find(([address]) => address.endsWith("phaser.min.js"))[1].text()).toContain(
    `${PROBES}.round()`,
  );
});

test("the limits hold for files, and for what a zip unpacks to", async () => {
  const many = Array.from({ length: 2001 }, (_, n) => [`${n}.js`, new Blob()]);
  await expect(gameFrom(many)).rejects.toThrow(/more than 2,?000 files/);
  const clutter = many.map(([path, blob]) => [`game/node_modules/tool/${path}`, blob]);
  expect([...(await gameFrom([["game/a.js", new Blob()], ...clutter])).game.files.keys()]).toEqual(["a.js"]);
  const bomb = zipSync({ "a.js": new Uint8Array(51e6) }, { level: 1 });
  await expect(unzip(new Blob([bomb]))).rejects.toThrow("51 MB, and the limit is 50 MB");
});
