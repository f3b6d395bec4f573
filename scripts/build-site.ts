// Writes the static site to the folder given, or to dist/site. Every file that a page needs has a hash of its
// content in its name, so no page can mix the files of two builds.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { paintFirst, posters } from "./lib/first-paint";
import { thirdPartyNotices } from "./lib/notices";
import { fillLabels, fillParts } from "./lib/pages";
import { buildProgram, PACKAGES } from "./lib/programs";
import { shortHash, wasmExecPath } from "./lib/shell";
import { addPosters, socialCard } from "./lib/stills";

const PAGES = "web/pages";
const LANGUAGES = "internal/core/words/languages";
/** Each page's script is web/src/NAME/main.ts, and is known to it as assets/NAME.js and assets/NAME.css. */
const ENTRIES = {
  "index.html": "lab",
  "embed.html": "embed",
  "lesson.html": "lesson",
  "inside.html": "lesson",
  "check.html": "check",
  "frames.html": "frames",
};

const destination = resolve(process.argv[2] ?? "dist/site");
// It takes the old site's place only when it is whole, as that may be being served.
const site = `${destination}.next`;
rmSync(site, { recursive: true, force: true });
mkdirSync(join(site, "assets"), { recursive: true });

const programs = Object.fromEntries(
  Object.entries(PACKAGES).map(([name, path]) => [name, buildProgram(name, path, site)]),
);

/** Writes a file among the assets, and returns its address. */
function store(name: string, contents: Uint8Array | string): string {
  const address = `assets/${basename(name, extname(name))}-${shortHash(contents)}${extname(name)}`;
  writeFileSync(join(site, address), contents);
  return address;
}

const catalogues = Object.fromEntries(
  readdirSync(LANGUAGES)
    .filter((name) => extname(name) === ".json")
    .map((name) => [
      basename(name, ".json"),
      store(name, JSON.stringify(JSON.parse(readFileSync(join(LANGUAGES, name), "utf8")))),
    ]),
);

// Classic scripts, not modules, which would need CORS headers in a sandboxed frame.
const bundling: BuildOptions = {
  bundle: true,
  minify: true,
  format: "iife",
  target: ["chrome123", "firefox128", "safari17.5"],
  alias: { "go-wasm-exec": wasmExecPath() },
  define: {
    PROGRAMS: JSON.stringify(programs),
    CATALOGUES: JSON.stringify(catalogues),
    POSTERS: JSON.stringify(Object.fromEntries(posters.map(([scene, svg]) => [scene, store(`${scene}.svg`, svg)]))),
  },
};

const pages = new Map(Object.entries(ENTRIES).map(([file, entry]) => [file, fillParts(file, entry)]));
pages.set("command.html", readFileSync(join(PAGES, "command.html"), "utf8"));
const firstPaint = paintFirst(pages.get("index.html") ?? "");
pages.set("index.html", firstPaint.html);

const hashed = new Map<string, string>();

function bundle(entryPoints: Record<string, string>, define: Record<string, string> = {}): void {
  const options = { ...bundling, entryPoints, define: { ...bundling.define, ...define } };
  for (const { path, text } of buildSync({ ...options, outdir: site, write: false }).outputFiles) {
    const name = basename(path);
    hashed.set(`assets/${name}`, store(name, name === "lab.css" ? text + firstPaint.css : text));
  }
}

/** The browser's classes whose names a game may take for its own. */
const KEPT = "Map,Set,Event,KeyboardEvent,MouseEvent,Element,Request,Response,Blob,URL,Promise,Symbol,Number,Object";

/** Returns a script that can be written inside a page, and that keeps hold of some globals. */
function inline(entry: string, kept = KEPT): string {
  const script = buildSync({ ...bundling, entryPoints: [entry], write: false }).outputFiles[0]?.text ?? "";
  return `((${kept})=>{${script}})(${kept})`;
}

bundle({ worker: "web/src/frames/worker.ts", prepare: "web/src/check/prepare/worker.ts" });
const addressOf = (name: string): string => JSON.stringify(hashed.get(`assets/${name}.js`));
const workers = {
  CAPTURE_WORKER: addressOf("worker"),
  PREPARE_WORKER: addressOf("prepare"),
  GUEST: JSON.stringify(inline("web/src/check/runner/guest/main.ts")),
};
// The lesson downloads this when its reader starts an exercise.
bundle({ exercises: "web/src/check/exercise.ts" }, workers);
bundle({ command: "web/src/check/command.ts" }, workers);
bundle({ editor: "web/src/embed/scene/editor.ts" });
bundle(
  { scene: "web/src/embed/scene/main.ts" },
  {
    OWN_EDITOR: addressOf("editor"),
    SCENE_GUEST: JSON.stringify(inline("web/src/embed/scene/guest/frame.ts")),
    SCENE_WORKER: JSON.stringify(inline("web/src/embed/scene/guest/worker.ts", "")),
  },
);
bundle(Object.fromEntries(Object.values(ENTRIES).map((name) => [name, `web/src/${name}/main.ts`])), {
  ...workers,
  EXERCISES: addressOf("exercises"),
  OWN_SCENE: JSON.stringify({ script: hashed.get("assets/scene.js"), styles: hashed.get("assets/scene.css") }),
});
// Other sites link to the element, so its name never changes, and it knows no file but embed.html.
buildSync({ ...bundling, entryPoints: ["web/src/element/main.ts"], outfile: join(site, "steplab.js") });
buildSync({ ...bundling, entryPoints: ["web/src/watch.ts"], outfile: join(site, "watch.js") });

/** Social sites want a whole address. STEPLAB_URL says where the site will be. */
const card = `${process.env.STEPLAB_URL?.replace(/\/?$/, "/") ?? ""}${store("card.png", socialCard())}`;

for (const file of readdirSync(PAGES, { withFileTypes: true })) {
  if (file.isFile() && !pages.has(file.name)) copyFileSync(join(PAGES, file.name), join(site, file.name));
}
// A host gives the runner a policy of its own, so its name never changes. It holds nothing that a build could outdate.
const runner = readFileSync(join(PAGES, "runner.html"), "utf8");
writeFileSync(
  join(site, "runner.html"),
  runner.replace('<script src="host.js">', () => `<script>${inline("web/src/common/sandbox/host.ts")}`),
);
for (const [page, source] of pages) {
  const html = fillLabels(source).replace(/assets\/[\w.-]+/g, (asset) => {
    const name = hashed.get(asset);
    if (!name) throw new Error(`${page} needs ${asset}, which was not built`);
    return name;
  });
  const withPictures = addPosters(html, (svg) => store("poster.svg", svg)).replace("%card%", card);
  writeFileSync(join(site, page), withPictures);
}

writeFileSync(join(site, "notices.txt"), thirdPartyNotices(Object.values(PACKAGES), "./cmd/steplab"));
rmSync(destination, { recursive: true, force: true });
renameSync(site, destination);
for (const { name, gzipBytes } of Object.values(programs)) console.log(`${name}  ${(gzipBytes / 1e6).toFixed(3)} MB`);
