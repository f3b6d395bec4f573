// What a fresh clone gives.

import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { EXACT } from "../../scripts/lib/shell";
import { expect, SITE } from "../tests/support/fixtures";
import { codeIn } from "./support/docs";
import { labRuns, VERSION } from "./support/release";
import { COMMITTER, test } from "./support/repository";

test.beforeEach(({ outside, repository }) => outside.run("git", ["clone", "--quiet", repository.url, "clone"]));

// These share a test because the first build takes minutes.
test("make run serves the lab and its rebuild, and an install outlives the clone", async ({ page, outside }) => {
  const url = await outside.serve("make", ["-C", "clone", "run", "PORT=0"]);
  await labRuns(page, url);

  const edit = "<!-- rebuilt -->";
  appendFileSync(outside.at("clone/web/pages/index.html"), edit);
  const install = codeIn("docs/install.md", "From a clone", "sh", { $HOME: outside.path });
  await outside.shell(`cd clone\n${install}`);
  expect(await (await fetch(url)).text()).toContain(edit);
  await labRuns(page, url);
  expect(await outside.run("git", ["-C", "clone", "status", "--short"])).toBe("M web/pages/index.html");

  rmSync(outside.at("clone"), { recursive: true });
  await labRuns(page, await outside.serve(outside.at(".local/bin/steplab"), ["serve", "--port", "0"]));
});

test("go install gives a command that runs, and says how to get a site", async ({ page, outside }) => {
  const install = codeIn("docs/install.md", "With Go alone", "sh");
  await outside.shell(`cd clone; go vet ./cmd/steplab\n${install}`, { GOBIN: outside.path });
  const steplab = outside.at("steplab");
  expect(await outside.run(steplab, ["--version"])).toBe(`steplab ${VERSION}`);
  expect(JSON.parse(await outside.run(steplab, ["run", "--lag", "30", "--json"])).lanes[0].verdict).toBe("spiral");
  await expect(outside.serve(steplab, ["serve", "--port", "0"])).rejects.toThrow(/no site inside.*make install/);
  await labRuns(page, await outside.serve(steplab, ["serve", "--port", "0", "--dir", resolve(SITE)]));
});

test("npm ci and npm install build nothing there, and change nothing", async ({ outside }) => {
  await outside.shell("cd clone; npm ci; npm install --no-save");
  expect(await outside.run("git", ["-C", "clone", "status", "--short", "--ignored"])).toBe("!! node_modules/");
});

test("npm refuses to take the source for the package", async ({ outside }) => {
  outside.write({ "app/package.json": "{}" });
  for (const commands of ["cd clone; npm pack", "cd app; npm install ../clone"]) {
    await expect(outside.shell(commands)).rejects.toThrow("This folder is Steplab's source, not its package");
  }
  expect(existsSync(outside.at("clone/dist"))).toBe(false);
});

test("npm version gives the package, the command and the tag one version", async ({ outside }) => {
  await outside.shell(`cd clone\n${codeIn("contributing/releasing.md", "Steps", "sh")}`, COMMITTER);
  const { version } = JSON.parse(readFileSync(outside.at("clone/package.json"), "utf8"));
  expect(version).not.toBe(VERSION);
  const checks = `git status --short; scripts/check-tag "$(git describe)"; go run ${EXACT} -trimpath ./cmd/steplab --version`;
  expect(await outside.shell(`cd clone; ${checks}`)).toBe(`steplab ${version}`);
});
