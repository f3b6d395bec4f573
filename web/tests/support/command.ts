import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { check } from "./check";
import { expect, test } from "./fixtures";

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Starts `steplab check` in a folder. `ended` promises its status and what it printed. */
export function startCheck(cwd: string, args: string[], env = {}) {
  const browser = process.env.CHROMIUM ? ["--browser", process.env.CHROMIUM] : [];
  const child = spawn(resolve("dist/steplab"), ["check", ...browser, ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  const said = { out: "", err: "" };
  child.stdout.on("data", (text) => (said.out += text));
  child.stderr.on("data", (text) => (said.err += text));
  const ended = new Promise<typeof said & { status: number }>((done) =>
    child.on("close", (status) => done({ ...said, status })),
  );
  return { child, ended };
}

export const runCheck = (cwd: string, ...args: string[]) => startCheck(cwd, args).ended;

/** A paste has no name, so its places are written in another way. */
function withoutName(result) {
  const text = JSON.stringify(result).replace(/"game\.(js|html)"/g, "null");
  return JSON.parse(text.replace(/game\.(?:js|html):(\d)|[Ll]ines? (\d)/g, "$1$2"));
}

/** Checks a paste or `{ files }` on the page, and returns the result. The command must give the same, with its status. */
export async function checkBoth(page, game) {
  test.info().setTimeout(test.info().timeout + 20_000);
  const name = game.files ? "." : /^\s*</.test(game) ? "game.html" : "game.js";
  const folder = writeFiles(mkdtempSync(join(tmpdir(), "steplab-game-")), game.files ?? { [name]: game });
  // A pasted page gets stand-ins for what it lacks, and a page in a file does not.
  const asFile = name === "game.html" && (await check(page, { files: { [name]: game } }));
  const result = await check(page, game);
  const { status, out, err } = await runCheck(folder, name, "--json");
  rmSync(folder, { recursive: true });
  expect.soft(out && withoutName(JSON.parse(out)), err).toEqual(withoutName(asFile || result));
  expect.soft(status, err).toBe({ sound: 0, faulty: 3, unjudged: 2 }[(asFile || result).verdict]);
  return result;
}
