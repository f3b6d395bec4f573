// Opens the lab and an embed in three browsers, spirals them, and holds their hashes equal to the command's. It
// checks games, a capture and an author's scenes in each, and the command's arm64 build under qemu.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Result } from "../web/src/check/result";
import type { ErrorDetail, Status } from "../web/src/element/types";
import { TUG } from "../web/tests/support/games";
import { serveArticle } from "./lib/article";
import { type Browser, chromium, firefox, startDisplay, until, webkit } from "./lib/browsers";
import { EXACT, run } from "./lib/shell";
import { SITE, siteFile } from "./lib/site";
import { serveFolder } from "./lib/static-server";
import { commandHashes, storedLinks } from "./lib/stored";

const NATIVE = ["dist/steplab"];
const SCENE_STEPS = {
  harbour: 1000,
  bounce: 1000,
  deck: 1000,
  stack: 1000,
  spring: 1000,
  spinner: 1000,
  drone: 1000,
  jump: 1000,
  pile: 200,
};
const LAB = "window.steplab?.status()";
const FIGURE = 'document.querySelector("step-lab").status?.()';

const site = await serveFolder(SITE);
const article = await serveArticle();
// Another port is another origin.
const host = await serveFolder("dist/site");
host.hook = (_, response) => {
  const page = `<!doctype html><script src="${site.url}steplab.js" defer></script><step-lab></step-lab>`;
  return Boolean(response.writeHead(200, { "Content-Type": "text/html" }).end(page));
};

function waitFor(browser: Browser, source: string, what: string, holds: (status: Status) => unknown): Promise<Status> {
  return until(what, async () => {
    const status = await browser.evaluate<Status | undefined>(source);
    return status && Boolean(holds(status)) && status;
  });
}

/** Spirals the default experiment, and checks the capped lane's world against the command. */
async function spiral(browser: Browser, source: string, addLag: string): Promise<void> {
  await waitFor(browser, source, "the first steps", ({ lanes }) => lanes[0]?.steps);
  await browser.evaluate(addLag);
  const { lanes } = await waitFor(
    browser,
    source,
    "the spiral",
    ({ lanes }) => lanes.map((l) => l.verdict).join() === "spiral,slow",
  );
  for (const { steps, hash } of lanes) assert.deepEqual([hash], commandHashes(NATIVE, "loop=fixed", steps));
}

/** Checks the opening example, a game's files and a bare loop, and stops code that would hang or get out. */
async function checker(browser: Browser): Promise<void> {
  const check = async (game: unknown): Promise<Result> => {
    await browser.evaluate("window.result = null");
    await browser.evaluate(`void window.steplab.check(${JSON.stringify(game)}).then((r) => { window.result = r; })`);
    return until("a check", () => browser.evaluate<Result | undefined>("window.result"));
  };
  await browser.visit(`${site.url}check.html`);
  await until("the fix", () =>
    browser.evaluate<boolean>('Boolean(document.querySelector("[data-finding=throttle] .apply"))'),
  );
  await until("two seconds of play", () =>
    browser.evaluate<boolean>('parseInt(document.querySelector(".clock").textContent) > 1'),
  );
  for (const source of [
    "for (;;);",
    "function f() { f(); } f();",
    "function f() { Promise.resolve().then(f); } f();",
  ]) {
    assert.ok((await check(source)).error, `${source} in ${browser.version}`);
  }
  const leak = JSON.stringify(`${host.url}leak`);
  await check(
    `fetch(${leak}); new Image().src = ${leak}; navigator.sendBeacon(${leak}); self["loc" + "ation"] = ${leak};`,
  );
  assert.ok(!host.requests.includes("leak"), `a request from a game in ${browser.version}`);
  const { findings } = await check({ files: TUG });
  const [first] = findings.map(({ id, file, line, fix }) => [id, file, line, fix.trim()]);
  assert.deepEqual(first, ["per-frame-change", "js/tug.js", 6, "this.bob += 30 * dt;"], browser.version);
  const { error, devices } = await check(readFileSync("examples/loop/loop.js", "utf8"));
  assert.deepEqual([error, ...new Set(devices.map(({ health }) => health))], [null, "good"], browser.version);
  await browser.evaluate('document.querySelector("#watch").scrollIntoView()');
  await waitFor(browser, "window.steplab.status?.()", "the loop's lane", ({ lanes: [own] }) => own && own.steps > 100);
}

/** Reads the sample capture, plays it beside the recommendation, and still has it after a reload. */
async function frames(browser: Browser): Promise<void> {
  const shown = 'document.querySelectorAll("#wrong li, .best .stack:not([hidden])").length === 3';
  await browser.visit(`${site.url}frames.html`);
  await until("the buttons", () => browser.evaluate<boolean>('Boolean(document.querySelector(".sources button"))'));
  await browser.evaluate('document.querySelector(".sources .buttons > :last-child").click()');
  await until("the advice", () => browser.evaluate<boolean>(shown));
  await browser.evaluate('document.querySelector("#watch").scrollIntoView()');
  await waitFor(browser, LAB, "the sample's lanes", ({ lanes }) => (lanes[1]?.steps ?? 0) > 30);
  await browser.visit(`${site.url}frames.html?again`);
  await until("the capture that was kept", () => browser.evaluate<boolean>(shown));
}

function setLag(ms: number): string {
  return `Object.assign(document.querySelector("input[name=lag]"), { value: ${ms} }).dispatchEvent(new Event("input"))`;
}

/** Holds the program back, sees that the poster has its colours, and moves a slider. It needs empty caches. */
async function firstScreen(browser: Browser): Promise<void> {
  const held: (() => void)[] = [];
  site.hook = (path, response) => path.endsWith(".wasm.gz") && held.push(() => response.end(siteFile(path))) > 0;
  await browser.visit(`${site.url}?painter=canvas`);
  await until("the first screen", () =>
    browser.evaluate<boolean>('Boolean(document.querySelector("[data-loading=program]"))'),
  );
  const fills = '[...document.querySelectorAll(".posters rect")].map((shape) => getComputedStyle(shape).fill)';
  assert.ok(new Set(await browser.evaluate<string[]>(fills)).size > 5, `the poster in ${browser.version}`);
  await browser.evaluate(setLag(7));
  (await until("the request for the program", async () => held[0] ?? false))();
  site.hook = undefined;
  await waitFor(browser, LAB, "the early change", ({ settings }) => settings.includes("lag=7"));
}

/** Visits a page's first eight figures in turn, and then the first again, which has been let go. */
async function figures(browser: Browser, url: string): Promise<void> {
  await browser.visit(url);
  for (const index of [0, 1, 2, 3, 4, 5, 6, 7, 0]) {
    const figure = `document.querySelectorAll("step-lab")[${index}]`;
    await browser.evaluate(`${figure}.scrollIntoView({ behavior: "instant" }), ${figure}.play()`);
    await waitFor(browser, `${figure}.status()`, "a figure's steps", ({ lanes }) => lanes[0]?.steps);
  }
  const loaded = '[...document.querySelectorAll("step-lab")].filter((each) => each.shadowRoot.querySelector("iframe"))';
  await until("three figures", () => browser.evaluate<boolean>(`${loaded}.length === 3`));
}

/** Has a scene from another site's page paint, try to get out, throw and hang. That page must go on running. */
async function ownScene(browser: Browser): Promise<void> {
  const write = (code: string): Promise<unknown> =>
    browser.evaluate(
      `void (window.heard = null, document.querySelector("step-lab script").text = ${JSON.stringify(code)})`,
    );
  await browser.visit(host.url);
  await browser.evaluate(
    `void (document.querySelector("step-lab").innerHTML = '<script type="text/steplab">function update() {}</' + 'script>')`,
  );
  await browser.evaluate('addEventListener("steplab-error", ({ detail }) => { window.heard = detail; })');
  await write(`let steps = 0, scale = 0, ended = 0;
    eval('import("${host.url}leak")').catch(() => ended++);
    function update() { steps++; }
    function draw(context) { context.setTransform(2, 0, 0, 2, 0, 0); context.fillText("a", 9, 9); scale = context.getTransform().a; }
    function readout() { return { steps, scale, ended }; }`);
  const { lanes } = await waitFor(
    browser,
    FIGURE,
    "a scene's steps",
    ({ lanes: [a] }) => a && a.steps > 50 && a.scene_stats.ended,
  );
  for (const { steps, scene_stats: stats } of lanes)
    assert.deepEqual([stats.steps, stats.scale?.toFixed(3)], [steps, "2.000"], browser.version);
  assert.ok(!host.requests.includes("leak"), `a request from a scene in ${browser.version}`);
  for (const [code, says] of [
    ["null.x;", "TypeError"],
    ["document.title = 1;", "cannot use document"],
    ["for (;;);", "never ends"],
  ] as const) {
    await write(`function update() {\n  ${code}\n}`);
    await browser.evaluate(`void (window.longest = 0, window.beat = Date.now(), window.timer ??= setInterval(() => {
      [longest, beat] = [Math.max(longest, Date.now() - beat), Date.now()]; }, 50))`);
    const { message, line } = await until(says, () => browser.evaluate<ErrorDetail | undefined>("window.heard"));
    assert.ok(message.includes(says) && line === 2, `${message} in ${browser.version}`);
  }
  // The loop ran for 3 s.
  assert.ok((await browser.evaluate<number>("longest")) < 2900, `a scene held up its page in ${browser.version}`);
}

async function check(browser: Browser): Promise<string> {
  await firstScreen(browser);
  await browser.visit(site.url);
  // A browser's coarse clock and its odd slow frame are no fault of the loop.
  const { lanes } = await waitFor(
    browser,
    LAB,
    "five seconds at rest",
    (status) => (status.lanes[0]?.steps ?? 0) > 250,
  );
  for (const { health, caption } of lanes) assert.equal(health, "good", `at rest in ${browser.version}: ${caption}`);
  await spiral(browser, LAB, setLag(40));
  const painter = await browser.evaluate<string>('document.querySelector(".surface canvas").dataset.painter');

  await browser.visit(host.url);
  await spiral(browser, FIGURE, 'document.querySelector("step-lab").setAttribute("lag", 40)');

  for (const [scene, least] of Object.entries(SCENE_STEPS)) {
    const query = `scene=${scene}&loop=per-frame&display=1000`;
    await browser.visit(`${site.url}embed.html?${query}`);
    const [lane] = (await waitFor(browser, LAB, scene, ({ lanes }) => (lanes[0]?.steps ?? 0) >= least)).lanes;
    assert.deepEqual([lane?.hash], commandHashes(NATIVE, query, lane?.steps ?? 0), `${scene} in ${browser.version}`);
  }

  await checker(browser);
  await frames(browser);
  for (const url of [`${site.url}lesson.html`, `${site.url}inside.html`, article.url]) await figures(browser, url);
  await ownScene(browser);

  // Every browser reaches one and the same hash at the end of a recording.
  const flights = storedLinks().filter(({ query }) => query.includes("inputs="));
  for (const { query, hashes } of flights) {
    await browser.visit(`${site.url}?${query}`);
    const { lanes } = await waitFor(browser, LAB, "a replay", (status) => status.lanes.every((l) => l.replay?.ended));
    for (const { replay } of lanes)
      assert.ok(replay?.matched && hashes.includes(replay.hash), `${query} in ${browser.version}`);
  }
  return `lab (${painter}) and embed spiral; the first screen, checker, frames, lesson, article and own scenes are checked; ${Object.keys(SCENE_STEPS).length} scenes and ${flights.length} recordings match`;
}

function checkArm64(): string {
  const flags = [EXACT, "-o", ".tools/steplab-arm64"];
  run("go", ["build", ...flags, "./cmd/steplab"], { GOOS: "linux", GOARCH: "arm64", CGO_ENABLED: "0" });
  const arm64 = ["qemu-aarch64", ".tools/steplab-arm64"];
  const links = storedLinks();
  for (const { query, steps, hashes } of links) assert.deepEqual(commandHashes(arm64, query, steps), hashes, query);
  for (const [scene, steps] of Object.entries(SCENE_STEPS)) {
    const query = `scene=${scene}&loop=fixed`;
    assert.deepEqual(commandHashes(arm64, query, steps), commandHashes(NATIVE, query, steps), scene);
  }
  return `${Object.keys(SCENE_STEPS).length} scenes and ${links.length} stored links match`;
}

const display = await startDisplay();
try {
  for (const start of [chromium, () => firefox(display.name), () => firefox(), () => webkit(display.name)]) {
    const browser = await start();
    try {
      console.log(`ok  ${browser.version}: ${await check(browser)}`);
    } finally {
      await browser.close();
    }
  }
  console.log(`ok  arm64 under qemu: ${checkArm64()}`);
} finally {
  display.server.kill();
  await Promise.all([site.close(), host.close(), article.close()]);
}
