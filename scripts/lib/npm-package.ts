import { copyFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { copyDocs } from "./npm-docs";
import { run } from "./shell";

const ELEMENT = "web/src/element/index.ts";
const VITE = "scripts/npm/vite.ts";
const PUBLIC_TYPES = [ELEMENT, VITE, "web/src/element/types.ts", "web/src/element/api.ts"];

function writeCode(folder: string): void {
  const common: BuildOptions = { bundle: true, format: "esm", target: "es2022", outdir: folder };
  buildSync({ ...common, entryPoints: [ELEMENT] });
  buildSync({ ...common, entryPoints: [VITE], platform: "node" });
  buildSync({
    ...common,
    entryPoints: ["scripts/npm/copy.ts"],
    platform: "node",
    banner: { js: "#!/usr/bin/env node" },
  });
}

function writeDeclarations(folder: string): void {
  const all = join(folder, "declarations");
  const emit = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--rootDir", ".", "--outDir", all];
  run("node_modules/.bin/tsc", ["--ignoreConfig", ...emit, ...PUBLIC_TYPES]);
  for (const source of PUBLIC_TYPES) {
    const declaration = source.replace(/\.ts$/, ".d.ts");
    copyFileSync(join(all, declaration), join(folder, basename(declaration)));
  }
  rmSync(all, { recursive: true });
}

/** npm reads the repository's package.json before it builds from git, so what it needs to know then comes from there. */
function writeManifest(folder: string): void {
  const read = (path: string) => JSON.parse(readFileSync(path, "utf8"));
  const { name, version, license, type, bin, engines } = read("package.json");
  const files = readdirSync(folder)
    .sort()
    .map((entry) => `/${entry}`);
  const manifest = { name, version, license, type, bin, engines, ...read("scripts/npm/manifest.json"), files };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Writes the npm package's files, with a built site, into an empty folder. */
export function writePackage(site: string, folder: string): void {
  writeCode(folder);
  writeDeclarations(folder);
  cpSync(site, join(folder, "site"), { recursive: true });
  copyDocs(join(folder, "docs"));
  for (const file of ["scripts/npm/README.md", "LICENSE", join(site, "notices.txt")]) {
    copyFileSync(file, join(folder, basename(file)));
  }
  writeManifest(folder);
}

/** Packs the element and a built site into an npm tarball in `destination`, and returns its path. */
export function packForNpm(site: string, destination: string): string {
  const folder = mkdtempSync(join(tmpdir(), "steplab-package-"));
  try {
    writePackage(site, folder);
    return join(
      destination,
      run("npm", ["pack", folder, "--loglevel=error", "--pack-destination", resolve(destination)]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
