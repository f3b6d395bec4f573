// The rows on how long a reader waits for the checker.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Tab } from "./bench-browser";
import type { Stage } from "./bench-stage";
import { alternate, type Line, ratio } from "./bench-table";
import { run } from "./shell";

const LOOP = `const pen = document.querySelector("canvas").getContext("2d");
let last;
requestAnimationFrame(function frame(now) {
  const dt = Math.min(now - (last ?? now), 100) / 1000;
  last = now;
  pen.clearRect(0, 0, 480, 320);
  for (const thing of things) thing.update(dt);
  for (const thing of things) thing.draw();
  requestAnimationFrame(frame);
});`;

/** Twenty-five lines. The first kind has one that counts frames. */
function kindOf(n: number): string {
  return `class Thing${n} {
  x = ${n};
  y = 0;
  rising = 0;
  age = 0;
  update(dt) {
    this.x += ${20 + n} * dt;
    this.rising -= 400 * dt;
    this.y += this.rising * dt;
    this.age += ${n === 0 ? "0.1" : "6 * dt"};
    if (this.x > 480) this.x = 0;
    if (this.y < 0) this.bounce();
  }
  bounce() {
    this.y = 0;
    this.rising = 100 + 200 * Math.random();
  }
  draw() {
    pen.save();
    pen.translate(this.x, 300 - this.y);
    pen.fillRect(0, 0, 8 + Math.sin(this.age), 8);
    pen.restore();
  }
}
things.push(new Thing${n}());`;
}

/** Every line of it runs, and nearly every line in every frame. */
function gameOf(lines: number): string {
  return ["const things = [];", ...Array.from({ length: lines / 25 }, (_, n) => kindOf(n)), LOOP].join("\n");
}

/** Runs in the page, and returns the seconds until the verdict is on show, and until its fix is. */
async function timeCheck(source: string): Promise<[number, number]> {
  const began = performance.now();
  const since = (): number => (performance.now() - began) / 1000;
  const verdict = new Promise<number>((shown) =>
    new MutationObserver(() => shown(since())).observe(document.querySelector(".results .status") as Node, {
      childList: true,
    }),
  );
  const result = await window.steplab?.check?.(source);
  if (!result?.findings[0]?.fix) throw new Error(`The fault was not fixed: ${JSON.stringify(result)}`);
  return [await verdict, since()];
}

export async function checks(stage: Stage): Promise<Line[]> {
  const sides = [
    { what: "a game of 3,000 lines", source: gameOf(3000), atMost: 10, fixed: [] as number[] },
    { what: "a paste of 60 lines", source: gameOf(50), atMost: 2, fixed: [] as number[] },
  ] as const;
  const time = (side: (typeof sides)[number]) => async (): Promise<number> => {
    const tab = await Tab.open(stage.browser);
    await tab.page.goto(`${stage.site.url}check.html#example=sound`);
    await tab.page.waitForSelector(".results[aria-busy=false]");
    const [verdict, fix] = await tab.page.evaluate(timeCheck, side.source).finally(() => tab.close());
    side.fixed.push(fix);
    return verdict;
  };
  const pairs = await alternate(5, time(sides[0]), time(sides[1]));
  return [
    ...sides.flatMap(({ what, atMost, fixed }, n) => [
      { what: `The verdict on ${what}`, rounds: n ? pairs.theirs : pairs.ours, unit: " s", target: { atMost } },
      { what: "The same, until its fix has been tried", rounds: fixed, unit: " s" },
    ]),
    ratio("The verdict on 3,000 lines ÷ on 60", pairs, "s"),
  ];
}

/** Both sides start with nothing loaded, and end when the fix has been tried. */
export async function command(stage: Stage): Promise<Line[]> {
  const [folder, source] = [mkdtempSync(join(tmpdir(), "steplab-bench-")), gameOf(50)];
  writeFileSync(join(folder, "game.js"), source);
  const args = ["check", folder, "--browser", run("scripts/find-chromium", [])];
  const timed = (work: () => Promise<void>) => async (): Promise<number> => {
    const began = performance.now();
    await work();
    return (performance.now() - began) / 1000;
  };
  const inTerminal = timed(async () => {
    const { status, stderr } = spawnSync("dist/steplab", args);
    if (status !== 3) throw new Error(`The fault was not found: ${stderr}`);
  });
  const onPage = timed(async () => {
    const tab = await Tab.open(stage.browser);
    await tab.page.goto(`${stage.site.url}check.html#example=sound`);
    await tab.page.evaluate(timeCheck, source).finally(() => tab.close());
  });
  const pairs = await alternate(5, inTerminal, onPage).finally(() => rmSync(folder, { recursive: true }));
  return [ratio("steplab check on 60 lines, with its browser's start ÷ opening the page and pasting them", pairs, "s")];
}
