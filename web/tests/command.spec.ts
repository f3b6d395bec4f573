// `steplab check` in a real browser. That it agrees with the page is tested with each of the page's cases.

import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { strToU8, zipSync } from "fflate";
import { openCheck } from "./support/check";
import { checkBoth, runCheck, startCheck, writeFiles } from "./support/command";
import { expect, test } from "./support/fixtures";
import { LOCKED, TUG, timed } from "./support/games";
import { faultsOf } from "./support/loops";

const DRAW = "function draw() { pen.fillRect(dot.x, dot.y, 9, 9); }";
const game = (lines) => timed(`const dot = { x: 0, y: 0 };\nfunction update(dt) {\n${lines}\n}\n${DRAW}`);
const SOUND = game("dot.x += 60 * dt;");
const faultLines = (out) => out.match(/^\S.*?:\d+(?=: )/gm);

/** Returns the command line of every process, on Linux. One may end meanwhile. */
function processes() {
  return readdirSync("/proc").flatMap((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, "utf8");
    } catch {
      return [];
    }
  });
}

test.use({ reducedMotion: "reduce" });

test("a folder, a zip, a page and a script each print their fault's place and its fix", async ({ site: _ }, info) => {
  const zip = zipSync(Object.fromEntries(Object.entries(TUG).map(([path, text]) => [`tug/${path}`, strToU8(text)])));
  const cwd = writeFiles(info.outputPath(), {
    "tug.zip": zip,
    "a/main.js": 'import "./b.js";',
    "a/b.js": game("dot.x++;"),
  });
  writeFiles(info.outputPath("my game"), { ...TUG, "other.html": `<script>${SOUND}</script><canvas id="screen">` });
  for (const [path, place] of [
    ["my game", "my game/js/tug.js:6"],
    ["tug.zip", "tug.zip/js/tug.js:6"],
    ["my game/index.html", "my game/js/tug.js:6"],
    ["a/main.js", "a/b.js:3"],
  ]) {
    const { status, out, err } = await runCheck(cwd, path);
    expect([status, faultLines(out), err]).toEqual([3, [place], ""]);
    expect(out).toMatch(/\n {4}- .*\n {4}\+ .* \* dt;\n {4}Tried on/);
  }
  expect((await runCheck(cwd, "my game")).out).toMatch(/Not judged: It started from index.html.*: other.html/);
  writeFiles(cwd, { "a/lee, j #2 100%.js": SOUND });
  expect(await runCheck(cwd, "a/lee, j #2 100%.js")).toMatchObject({
    status: 0,
    out: expect.stringContaining("is sound"),
  });
});

test("scripts that cannot run together do not pass because the first is sound", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  const result = await checkBoth(page, { files: { "a.js": SOUND, "b.js": game("dot.x++;") } });
  expect([result.verdict, result.unjudged.join()]).toEqual(["unjudged", expect.stringContaining("b.js")]);
});

test("a comment accepts its own line's finding, and no other", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  const one = await checkBoth(page, game("dot.x += 60 * dt;\ndot.y += 1; // steplab-accept: it is meant to flicker"));
  expect([one.verdict, one.findings.filter(({ accepted }) => accepted)]).toMatchObject(["sound", [{ line: 4 }]]);
  await expect(page.locator(".outcome h2")).toHaveText("No faults but the one that you accept");
  for (const lines of [
    "dot.x += 60 * dt; // steplab-accept\ndot.y += 1;",
    'dot.x += 60 * dt;\ndot.y += 1; dot.name = "// steplab-accept";',
  ]) {
    expect(faultsOf(await checkBoth(page, game(lines)))).toEqual(["per-frame-change"]);
  }
});

test("the stored play reaches code that the checker's own does not", async ({ site: _ }, info) => {
  const cwd = writeFiles(info.outputPath(), { "game.js": LOCKED, "cut.json": '{"steplab_play": 1, "len' });
  expect(await runCheck(cwd, "game.js")).toMatchObject({ status: 2, err: expect.stringContaining("--play") });
  const { status, out } = await runCheck(cwd, "game.js", "--play", resolve("web/tests/testdata/stored-play.json"));
  expect([status, faultLines(out)]).toEqual([3, ["game.js:6"]]);
  expect(await runCheck(cwd, "--play=cut.json", "game.js")).toMatchObject({
    status: 2,
    err: expect.stringMatching(/cut\.json.*cut short/),
  });
});

test("a game reaches no other server, and no file outside its folder", async ({ site }, info) => {
  const leak = JSON.stringify(`${site.url}leak`);
  const reader = `fetch(${leak}).catch(() => {}); new Image().src = ${leak}; navigator.sendBeacon(${leak});
    const texts = await Promise.all(["own.txt", "../secret.txt", "link.txt"].map((path) => fetch(path).then((r) => r.text(), () => "")));
    throw new Error(texts.filter((text) => /^word/.test(text)).join());`;
  const cwd = writeFiles(info.outputPath(), {
    "secret.txt": "word outside",
    "game/own.txt": "word inside",
    "game/index.html": `<script type="module">${reader}</script>`,
    "cdn/index.html": `<script src="${site.url}engine.js"></script><script>Engine.start()</script>`,
  });
  symlinkSync(info.outputPath("secret.txt"), info.outputPath("game/link.txt"));
  const read = await runCheck(cwd, "game");
  expect([read.status, `${read.out}${read.err}`.match(/word \w+/g)]).toEqual([2, ["word inside"]]);
  expect(await runCheck(cwd, "cdn")).toMatchObject({ status: 2, err: expect.stringContaining(`${site.url}engine.js`) });
  expect(site.requests).toEqual([]);
});

for (const [how, status] of [
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGKILL", null],
  ["a time-out", 1],
]) {
  test(`no browser is left after ${how}`, async ({ site: _ }, info) => {
    test.skip(process.platform !== "linux");
    // Only the page's watchdog would end this, after longer than the time-out.
    const cwd = writeFiles(info.outputPath(), {
      "game.js": `/(a+)+$/.test("${"a".repeat(60)}!");\n${SOUND}`,
      "t/.keep": "",
    });
    const args = how.startsWith("SIG") ? [] : ["--timeout", "2"];
    const { child, ended } = startCheck(cwd, ["game.js", ...args], { TMPDIR: info.outputPath("t") });
    const browsers = () => processes().filter((line) => line.includes(info.outputPath("t")));
    await expect.poll(() => browsers().length).toBeGreaterThan(0);
    if (how.startsWith("SIG")) child.kill(how);
    expect((await ended).status).toBe(status);
    await expect.poll(browsers).toEqual([]);
    if (how !== "SIGKILL") expect(readdirSync(info.outputPath("t"))).toEqual([".keep"]);
  });
}
