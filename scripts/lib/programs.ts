import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzip as deflate } from "libdeflate";
import type { ProgramFile } from "../../web/src/common/program/load";
import { run, shortHash, WASM_ENV } from "./shell";
import { joinDataSegments } from "./wasm-data";

/** The site's wasm programs, and their Go packages. */
export const PACKAGES = {
  full: "./cmd/wasm",
  light: "./cmd/wasm/light",
  capture: "./cmd/wasm/capture",
  check: "./cmd/wasm/check",
};

const CACHE = ".tools/wasm";

/** Builds a Go package into `folder`, as NAME-HASH.wasm.gz. */
export function buildProgram(name: string, goPackage: string, folder: string): ProgramFile {
  mkdirSync(CACHE, { recursive: true });
  const plain = join(CACHE, `${name}-${process.pid}.wasm`);
  run("go", ["build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", plain, goPackage], WASM_ENV);
  const wasm = joinDataSegments(readFileSync(plain));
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
