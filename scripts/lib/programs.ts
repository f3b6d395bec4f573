import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzip as deflate } from "libdeflate";
import type { ProgramFile } from "../../web/src/common/program/load";
import { run, shortHash, WASM_ENV } from "./shell";
import { joinDataSegments } from "./wasm-data";
import { dropLineNumbers } from "./wasm-lines";

/** The site's wasm programs, and their Go packages. */
export const PACKAGES = {
  full: "./cmd/wasm",
  light: "./cmd/wasm/light",
  capture: "./cmd/wasm/capture",
  check: "./cmd/wasm/check",
};

/** These run a few times a second at most, so inlining in them would buy nothing but size. */
const COLD = [
  "figure/page",
  "core/setting",
  "core/recording",
  "lesson/drill",
  "figure/still",
  "core/words",
  "core/cure",
  "core/report",
  "check/listing",
  "check",
];
/** These do little in a live frame too, but a capture gives them millions of frames and numbers. */
const COLD_WHEN_LIVE = ["./internal/core/lab", "./internal/core/judge", "strings", "strconv", "internal/strconv"];
const CACHE = ".tools/wasm";

/** The sections of the catalogue that the light program says nothing from, and no figure shows. internal/rules holds them to that. */
const UNSPOKEN =
  "advice as capture check checker code column comparison device fault file lab outcome pacing reading sandbox summary";

/** Returns the flag that builds without those sections. Each leaves a mark, which internal/core/words/catalogue.go knows. */
function lightCatalogue(): string {
  const original = resolve("internal/core/words/en.json");
  const sections: Record<string, Record<string, string>> = JSON.parse(readFileSync(original, "utf8"));
  for (const name of UNSPOKEN.split(" ")) sections[name] = { "*": "left out" };
  const [slim, overlay] = [resolve(CACHE, `en-${process.pid}.json`), resolve(CACHE, `overlay-${process.pid}.json`)];
  writeFileSync(slim, JSON.stringify(sections));
  writeFileSync(overlay, JSON.stringify({ Replace: { [original]: slim } }));
  process.on("exit", () => [slim, overlay].map((file) => rmSync(file, { force: true })));
  return `-overlay=${overlay}`;
}

/** Builds a Go package into `folder`, as NAME-HASH.wasm.gz. */
export function buildProgram(name: string, goPackage: string, folder: string): ProgramFile {
  mkdirSync(CACHE, { recursive: true });
  const plain = join(CACHE, `${name}-${process.pid}.wasm`);
  const flags = [
    "-trimpath",
    "-buildvcs=false",
    "-ldflags=-s -w",
    ...(goPackage === PACKAGES.light ? [lightCatalogue()] : []),
    ...[...COLD.map((name) => `./internal/${name}`), ...(goPackage === PACKAGES.capture ? [] : COLD_WHEN_LIVE)].map(
      (cold) => `-gcflags=${cold}=-l`,
    ),
  ];
  run("go", ["build", ...flags, "-o", plain, goPackage], WASM_ENV);
  // Figures load the light program in other people's pages, so there size counts for more than a panic's detail.
  const wasm = joinDataSegments(readFileSync(plain), goPackage === PACKAGES.light ? dropLineNumbers : undefined);
  rmSync(plain);
  return storeProgram(name, wasm, folder);
}

/** Writes wasm into `folder`, as NAME-HASH.wasm.gz. */
export function storeProgram(name: string, wasm: Uint8Array, folder: string): ProgramFile {
  const file = `${name}-${shortHash(wasm)}.wasm.gz`;
  // libdeflate's best is 4% smaller than zlib's. It takes longer than compiling, so the latest result is kept.
  const [kept, keptName] = [join(CACHE, `${name}.gz`), join(CACHE, `${name}.name`)];
  const reusable = existsSync(keptName) && readFileSync(keptName, "utf8") === file;
  const gzip = reusable ? readFileSync(kept) : deflate(wasm, 12);
  if (!reusable) {
    writeFileSync(kept, gzip);
    writeFileSync(keptName, file);
  }
  writeFileSync(join(folder, file), gzip);
  return { name: file, gzipBytes: gzip.length, wasmBytes: wasm.length };
}
