// A whole game, as a folder or a zip.

import { strToU8, zipSync } from "fflate";
import { serveFolder } from "../../scripts/lib/static-server";
import { codeIn, openCheck, settled, shownFaults } from "./support/check";
import { checkBoth, writeFiles } from "./support/command";
import { expect, test } from "./support/fixtures";
import { TUG } from "./support/games";
import { press } from "./support/lab";
import { faultsIn } from "./support/loops";

const zipOf = (files) => ({
  name: "tug.zip",
  mimeType: "application/zip",
  buffer: Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])))),
});
const choose = (page, file) => page.locator("input[type=file][multiple]").setInputFiles(file);
const place = (page) => page.locator(".faults .place");

// The pictures then wait, and leave the processor to the checks.
test.use({ reducedMotion: "reduce" });

test("a folder is checked whole, and its fix is kept as a draft until that is removed", async ({
  page,
  site,
}, info) => {
  writeFiles(info.outputPath("tug"), { ...TUG, ".git/big.js": "(" });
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
  const wrapped = Object.entries(TUG).map(([path, text]) => [`My game/${path}`, text]);
  await choose(page, zipOf(Object.fromEntries([["__MACOSX/._a.js", "("], ...wrapped])));
  await expect(place(page)).toHaveText("js/tug.js:6");
  const code = await codeIn(page);
  for (const [file, message] of [
    [{ ...zipOf(TUG), buffer: zipOf(TUG).buffer.subarray(0, 300) }, "damaged"],
    [zipOf({ "notes.txt": "" }), "no web page or script"],
  ]) {
    await choose(page, file);
    await expect(page.locator(".code-pane .problem")).toContainText(message);
    expect(await codeIn(page)).toBe(code);
  }
});

test("a script gives a game as strings and Blobs, and errors name their file", async ({ page, site }) => {
  await openCheck(page, site, "#example=sound");
  const result = await page.evaluate((files) => {
    const utf16 = Uint16Array.from(files["js/tug.js"], (char) => char.charCodeAt(0));
    return window.steplab.check({ files: { ...files, "js/tug.js": new Blob([utf16]) } });
  }, TUG);
  expect(faultsIn(result)).toMatchObject([{ id: "per-frame-change", file: "js/tug.js", line: 6 }]);
  for (const [changes, wanted] of [
    [{ "js/tug.js": "\nexport class Tug { ) }" }, { file: "js/tug.js", line: 2 }],
    [
      { "js/main.js": 'import "./gone.js";' },
      { file: "js/main.js", line: 1, error: expect.stringContaining("gone.js") },
    ],
  ]) {
    expect(await checkBoth(page, { files: { ...TUG, ...changes } })).toMatchObject({ ...wanted, findings: [] });
  }
});

test("a library at an outside address is listed, and loaded only on a click", async ({ page, site }) => {
  const other = await serveFolder("examples");
  other.hook = (_, response) =>
    Boolean(response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end("window.SPEED = 3;"));
  await openCheck(page, site, "#example=sound");
  const game =
    "let x = SPEED; (function f() { x += SPEED; sea.getContext('2d').fillRect(x, 0, 9, 9); requestAnimationFrame(f); })();";
  const html = `<canvas id="sea"></canvas><script src="${other.url}engine.js"></script><script>${game}</script>`;
  expect((await checkBoth(page, { files: { "index.html": html } })).error).toContain("on other sites");
  await expect(page.locator(".outside li")).toHaveText(`${other.url}engine.js`);
  expect(other.requests).toEqual([]);
  await press(page, "Load these");
  await expect.poll(() => shownFaults(page)).toEqual(["frame-tied"]);
  expect(other.requests).toEqual(["engine.js"]);
  await other.close();
});
