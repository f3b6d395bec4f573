// Writes the static site to the folder given, or to dist/site. Every file that a page needs has a hash of its
// content in its name, so no page can mix the files of two builds.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import catalogue from "../internal/words/en.json";
import { escapeHtml } from "../web/src/dom";
import { thirdPartyNotices } from "./lib/notices";
import { buildProgram, PACKAGES } from "./lib/programs";
import { shortHash, wasmExecPath } from "./lib/shell";

const PAGES = "web/pages";
/** Each is web/src/NAME/main.ts, and is known to the pages as assets/NAME.js and assets/NAME.css. */
const ENTRIES = ["lab", "embed", "lesson"];

const site = process.argv[2] ?? "dist/site";
rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "assets"), { recursive: true });

const programs = Object.fromEntries(
  Object.entries(PACKAGES).map(([name, path]) => [name, buildProgram(name, path, site)]),
);

// Classic scripts, not modules, which would need CORS headers in a sandboxed frame.
const bundling: BuildOptions = {
  bundle: true,
  minify: true,
  format: "iife",
  target: ["chrome123", "firefox128", "safari17.5"],
  alias: { "go-wasm-exec": wasmExecPath() },
  define: { PROGRAMS: JSON.stringify(programs) },
};

const hashed = new Map<string, string>();

function bundle(entryPoints: Record<string, string>, define: Record<string, string> = {}): void {
  const options = { ...bundling, entryPoints, define: { ...bundling.define, ...define } };
  for (const { path, contents } of buildSync({ ...options, outdir: site, write: false }).outputFiles) {
    const name = `assets/${basename(path, extname(path))}-${shortHash(contents)}${extname(path)}`;
    hashed.set(`assets/${basename(path)}`, name);
    writeFileSync(join(site, name), contents);
  }
}

bundle({ worker: "web/src/capture/worker.ts" });
bundle(Object.fromEntries(ENTRIES.map((name) => [name, `web/src/${name}/main.ts`])), {
  CAPTURE_WORKER: JSON.stringify(hashed.get("assets/worker.js")),
});
// Other sites link to the element, so its name never changes, and it knows no file but embed.html.
buildSync({ ...bundling, entryPoints: ["web/src/element/main.ts"], outfile: join(site, "steplab.js") });

/** A page writes %section.key% for a label. In the catalogue, **two stars** mark bold text and `backticks` code. */
function label(id: string, section: string, key: string): string {
  const text = (catalogue as Record<string, Record<string, string>>)[section]?.[key];
  if (!text) throw new Error(`The catalogue has no ${id}`);
  return escapeHtml(text)
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
    .replace(/`(.+?)`/g, "<code>$1</code>");
}

for (const page of readdirSync(PAGES)) {
  if (extname(page) !== ".html") {
    copyFileSync(join(PAGES, page), join(site, page));
    continue;
  }
  const html = readFileSync(join(PAGES, page), "utf8").replace(/assets\/[\w.-]+/g, (asset) => {
    const name = hashed.get(asset);
    if (!name) throw new Error(`${page} needs ${asset}, which was not built`);
    return name;
  });
  writeFileSync(join(site, page), html.replace(/%([a-z]+)\.(\w+)%/g, label));
}

writeFileSync(join(site, "notices.txt"), thirdPartyNotices(Object.values(PACKAGES)));
for (const { name, gzipBytes } of Object.values(programs)) console.log(`${name}  ${(gzipBytes / 1e6).toFixed(3)} MB`);
