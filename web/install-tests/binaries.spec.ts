// The binaries of `make dist`.

import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EXACT } from "../../scripts/lib/shell";
import { commandHashes } from "../../scripts/lib/stored";
import { expect } from "../tests/support/fixtures";
import { TUG } from "../tests/support/games";
import { codeIn } from "./support/docs";
import { test } from "./support/outside";
import { contentsOf, copyOfSite, DIST, labRuns, VERSION } from "./support/release";

test("each system's binary is built for it, with exact arithmetic and the site inside", async ({ outside }) => {
  const zip = readFileSync(join(DIST, "steplab-site.zip"));
  for (const os of ["linux", "darwin", "windows"]) {
    for (const arch of ["amd64", "arm64"]) {
      const path = join(DIST, `steplab-${os}-${arch}${os === "windows" ? ".exe" : ""}`);
      const settings = (await outside.run("go", ["version", "-m", path])).split(/\s+/);
      expect(settings).toEqual(expect.arrayContaining([`GOOS=${os}`, `GOARCH=${arch}`, "CGO_ENABLED=0", EXACT]));
      expect(readFileSync(path).includes(zip), path).toBe(true);
    }
  }
});

test("the arm64 Linux binary serves the lab, and has this machine's hashes", async ({ page, outside }) => {
  test.skip(process.platform !== "linux", "QEMU runs Linux programs only on Linux.");
  copyFileSync(join(DIST, "steplab-linux-arm64"), outside.at("steplab"));
  expect(await outside.run("qemu-aarch64", ["steplab", "--version"])).toBe(`steplab ${VERSION}`);
  await labRuns(page, await outside.serve("qemu-aarch64", ["steplab", "serve", "--port", "0"]));
  await outside.run("qemu-aarch64", ["steplab", "site", "--out", "public"]);
  expect(contentsOf(outside.at("public"))).toEqual(copyOfSite());

  for (const scene of ["harbour", "stack", "drone"]) {
    const hashes = (command: string[]) => commandHashes(command, `scene=${scene}&loop=fixed`, 500);
    const native = hashes([join(DIST, "steplab")]);
    expect(native).toEqual([expect.stringMatching(/^[0-9a-f]{8,}$/)]);
    expect(hashes(["qemu-aarch64", outside.at("steplab")]), scene).toEqual(native);
  }
});

test("the manual's step fails a build with nothing but the binary and a browser", async ({ outside }) => {
  test.skip(process.platform !== "linux" || process.arch !== "x64", "The step is for that system.");
  outside.write(Object.fromEntries(Object.entries(TUG).map(([path, text]) => [`game/${path}`, text])));
  mkdirSync(outside.at("tools"));
  copyFileSync(join(DIST, "steplab-linux-amd64"), outside.at("tools/steplab"));
  const [, step] = /run: (.*)/.exec(codeIn("docs/command.md", "In CI", "yaml"));
  const run = () => outside.run("/bin/sh", ["-c", `${step} 2>&1; echo "status $?"`], { PATH: outside.at("bin") });
  expect(await run()).toMatch(/no Chrome, Chromium or Edge was found.*\nstatus 1$/);

  outside.write({ "bin/google-chrome": `#!/bin/sh\nPATH=/usr/bin:/bin "${process.env.CHROMIUM}" "$@"` });
  await outside.run("chmod", ["+x", "bin/google-chrome"]);
  expect(await run()).toMatch(/^game\/js\/tug\.js:6: .*\nstatus 3$/s);
  outside.write({ "game/js/tug.js": TUG["js/tug.js"].replace("+= 0.5", "+= 30 * dt") });
  expect(await run()).toMatch(/is sound.*\nstatus 0$/);
});
