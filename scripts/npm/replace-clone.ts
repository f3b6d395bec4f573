// Moves the package's files to the top of npm's clone, where npm packs those that the new package.json lists.
// It overwrites tracked files, so only scripts/npm/prepare runs it.

import { mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { writePackage } from "../lib/npm-package";

const folder = mkdtempSync(resolve("dist/package-"));
writePackage("dist/site", folder);
for (const name of readdirSync(folder)) {
  rmSync(name, { recursive: true, force: true });
  renameSync(join(folder, name), name);
}
