/** The wasm programs of this build. The build script fills them in. */
declare const PROGRAMS: Record<"full" | "light" | "capture", import("./program/load").ProgramFile>;

/** The address of the capture worker's script, relative to the site. */
declare const CAPTURE_WORKER: string;

/** The Go toolchain's wasm_exec.js, which defines Go. */
declare module "go-wasm-exec";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  exit(status: number): void;
  _resume(): void;
  _scheduledTimeouts: Map<number, number>;
}

declare module "*.css";
