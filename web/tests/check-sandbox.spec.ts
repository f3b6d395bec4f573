// The sandbox in its worker, and the page's hints. web/unit/checker.test.ts has what it makes of each kind of code.

import { check, codeIn, openCheck, settled, shownFaults, underPolicy } from "./support/check";
import { expect, test } from "./support/fixtures";
import { faultsOf, loop } from "./support/loops";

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

test("an example is checked under a strict policy, and the fix on show passes", async ({ page, site }) => {
  const complaints = underPolicy(page, site);
  await openCheck(page, site);
  await page.selectOption("#examples", "no-clock");
  await expect.poll(() => shownFaults(page)).toEqual(["frame-tied"]);
  const result = await check(page, await page.locator(".faults .fix").textContent());
  expect([result.error, faultsOf(result), complaints]).toEqual([null, [], []]);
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

test("code that ends the worker is told why, and the next is judged as usual", async ({ page, site }) => {
  await openCheck(page, site);
  for (const [source, message] of [
    ["throw new Error('<b>no</b>');", /^Line 1: .*<b>no<\/b>/],
    [`${"[".repeat(49_000)}${"]".repeat(49_000)}`, /nested too deeply/],
    ["new Array(2 ** 31).join('')", /still running after|out of memory/],
  ]) {
    expect((await check(page, source)).error).toMatch(message);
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
