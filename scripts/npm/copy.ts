// steplab-copy FOLDER: copies the package's site to where an app serves static files.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SITE = fileURLToPath(new URL("site", import.meta.url));
/** Says what Steplab has written in a folder. cmd/steplab/site_record.go keeps the same one. */
const RECORD = ".steplab-files";

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function lineOf(root: string, name: string): string {
  const content = readFileSync(join(root, name), "latin1").replaceAll("\r\n", "\n");
  return `${createHash("sha256").update(content, "latin1").digest("hex")}  ${name.replaceAll(sep, "/")}`;
}

const given = process.argv.slice(2);
const [folder, ...rest] = given.filter((each) => each !== "--force");
if (!folder || folder.startsWith("-") || rest.length > 0) {
  refuse("Usage: steplab-copy FOLDER [--force]\nCopies Steplab's site into FOLDER, such as public/steplab.");
}

const names = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((name) =>
  statSync(join(SITE, name)).isFile(),
);
const record = join(folder, RECORD);
const earlier = existsSync(record) ? readFileSync(record, "utf8").trim().split(/\r?\n/) : [];
const written = new Set([...earlier, ...names.map((name) => lineOf(SITE, name))]);
const theirs = names.filter((name) => existsSync(join(folder, name)) && !written.has(lineOf(folder, name)));
if (theirs.length > 0 && !given.includes("--force")) {
  const paths = theirs.map((name) => join(folder, name)).join(", ");
  refuse(
    `Nothing was written, as it would replace what may be your own work: ${paths}. Move that away, or add --force.`,
  );
}
mkdirSync(folder, { recursive: true });
writeFileSync(record, `${[...written].sort().join("\n")}\n`);
cpSync(SITE, folder, { recursive: true });
