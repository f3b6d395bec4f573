// A whole game, as a folder or a zip.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { serveFolder } from "../../scripts/lib/static-server";
import { check, codeIn, openCheck, settled, shownFaults } from "./support/check";
import { expect, test } from "./support/fixtures";
import { press } from "./support/lab";
import { faultsIn } from "./support/loops";

/** It starts only once it has its picture, its level, a sound, and a click on a button that its style sheet fades in. */
const FILES = {
  "index.html": `<!doctype html><link rel="stylesheet" href="css/game.css"><canvas width="300" height="150"></canvas>
    <button hidden>Play</button><script type="module" src="js/main.js"></script>`,
  "css/game.css": "@keyframes in { from { opacity: 0 } } canvas { animation: in 0.3s; background: url(../img/Tug.svg) }",
  "js/main.js": `import { Tug } from "./tug.js";
    const [canvas, button, picture] = [...document.querySelectorAll("canvas, button"), new Image()];
    const shown = new Promise((done) => canvas.addEventListener("animationend", done));
    picture.src = "img/tug.svg";
    await Promise.all([picture.decode(), shown, new Promise((done) => { new Audio("horn.mp3").oncanplaythrough = done; })]);
    const tug = new Tug((await (await fetch("level.json")).json()).speed);
    let last;
    function frame(now) {
      tug.update(Math.min(now - (last ?? now), 100) / 1000);
      last = now;
      canvas.getContext("2d").drawImage(picture, tug.x, tug.bob);
      requestAnimationFrame(frame);
    }
    Object.assign(button, { hidden: false, onclick() { button.remove(); requestAnimationFrame(frame); } });`,
  "js/tug.js": "\ufeffexport class Tug {\r\n  x = 0; bob = 0;\r\n  constructor(speed) { this.speed = speed; }\r\n  update(dt) {\r\n    this.x += this.speed * dt;\r\n    this.bob += 0.5;\r\n  }\r\n}\r\n",
  "img/Tug.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>',
  "level.json": '{"speed": 40}',
  "horn.mp3": "",
};

const zipOf = (files) => ({
  name: "tug.zip",
  mimeType: "application/zip",
  buffer: Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])))),
});
const choose = (page, file) => page.locator("input[type=file][multiple]").setInputFiles(file);
const place = (page) => page.locator(".faults .place");

test("a folder is checked whole, and its fix is kept as a draft until that is removed", async ({ page, site }, info) => {
  for (const [path, text] of Object.entries({ ...FILES, ".git/big.js": "(" })) {
    mkdirSync(dirname(info.outputPath("tug", path)), { recursive: true });
    writeFileSync(info.outputPath("tug", path), text);
  }
  await openCheck(page, site, "#example=sound");
  await page.locator("input[webkitdirectory]").setInputFiles(info.outputPath("tug"));
  await expect(place(page)).toHaveText("js/tug.js:6");
  await expect(page.locator(".cm-line.faulty")).toHaveText("    this.bob += 0.5;");
  await expect(page.locator(".unjudged")).toBeHidden();
  await press(page, "Apply");
  await expect(page.locator(".outcome h2")).toHaveText("This game is sound");
  await settled(page);

  await page.reload();
  await expect(page.locator(".outcome h2")).toHaveText("This game is sound");
  expect(await codeIn(page)).toContain("this.bob += 30 * dt;");
  await page.getByRole("button", { name: /^Remove the draft/ }).click();
  const kept = () =>
    new Promise((counted) => {
      indexedDB.open("steplab-games").onsuccess = ({ target: { result: base } }) => {
        const [name] = base.objectStoreNames;
        base.transaction(name).objectStore(name).count().onsuccess = ({ target }) => counted(target.result);
      };
    });
  await expect.poll(() => page.evaluate(kept)).toBe(0);
});

test("a zip is opened, and one that cannot be leaves the editor alone", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  const wrapped = Object.entries(FILES).map(([path, text]) => [`My game/${path}`, text]);
  await choose(page, zipOf(Object.fromEntries([["__MACOSX/._a.js", "("], ...wrapped])));
  await expect(place(page)).toHaveText("js/tug.js:6");
  const code = await codeIn(page);
  for (const [file, message] of [
    [{ ...zipOf(FILES), buffer: zipOf(FILES).buffer.subarray(0, 300) }, "damaged"],
    [zipOf({ "notes.txt": "" }), "no web page or script"],
  ]) {
    await choose(page, file);
    await expect(page.locator(".code-pane .problem")).toContainText(message);
    expect(await codeIn(page)).toBe(code);
  }
});

test("a script gives a game as strings and Blobs, and errors name their file", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  const result = await page.evaluate(
    (files) => window.steplab.check({ files: { ...files, "level.json": new Blob([files["level.json"]]) } }),
    FILES,
  );
  expect(faultsIn(result)).toMatchObject([{ id: "per-frame-change", file: "js/tug.js", line: 6 }]);
  for (const [changes, wanted] of [
    [{ "js/tug.js": "\nexport class Tug { ) }" }, { file: "js/tug.js", line: 2 }],
    [{ "js/main.js": 'import "./gone.js";' }, { file: "js/main.js", line: 1, error: expect.stringContaining("gone.js") }],
  ]) {
    expect(await check(page, { files: { ...FILES, ...changes } })).toMatchObject({ ...wanted, findings: [] });
  }
});

test("a library at an outside address is listed, and loaded only on a click", async ({ page, site }) => {
  const other = await serveFolder("examples");
  other.hook = (_, response) => Boolean(response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end("window.SPEED = 3;"));
  await openCheck(page, site, "#example=sound");
  const game = "let x = SPEED; (function f() { x += SPEED; sea.getContext('2d').fillRect(x, 0, 9, 9); requestAnimationFrame(f); })();";
  const html = `<canvas id="sea"></canvas><script src="${other.url}engine.js"></script><script>${game}</script>`;
  expect((await check(page, { files: { "index.html": html } })).error).toContain("on other sites");
  await expect(page.locator(".outside li")).toHaveText(`${other.url}engine.js`);
  expect(other.requests).toEqual([]);
  await press(page, "Load these");
  await expect.poll(() => shownFaults(page)).toEqual(["frame-tied"]);
  expect(other.requests).toEqual(["engine.js"]);
  await other.close();
});
