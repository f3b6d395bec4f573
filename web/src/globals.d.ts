/** The wasm programs of this build. The build script fills them in. */
declare const PROGRAMS: Record<"full" | "light" | "capture" | "check", import("./common/program/load").ProgramFile>;

/** The address of the capture worker's script, relative to the site. */
declare const CAPTURE_WORKER: string;

/** The same for the worker that reads a game's code, and for the script of the lesson's exercises. */
declare const PREPARE_WORKER: string;
declare const EXERCISES: string;

/** The script that runs before a reader's game, in its frame. */
declare const GUEST: string;

/** What a figure with its author's scene downloads, and the editor that it may. */
declare const OWN_SCENE: { script: string; styles: string };
declare const OWN_EDITOR: string;

/** The scripts that run such a scene: the one for the sandbox's frame, and the one for each lane's worker. */
declare const SCENE_GUEST: string;
declare const SCENE_WORKER: string;

/** The Go toolchain's wasm_exec.js, which defines Go. */
declare module "go-wasm-exec";

declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  exit(status: number): void;
  _resume(): void;
  _scheduledTimeouts: Map<number, number>;
}

declare module "*.css";

/** The address of each translated catalogue, relative to the site. */
declare const CATALOGUES: Record<string, string>;

/** The address of each scene's poster, for the lab to show until its program has come. */
declare const POSTERS: Record<string, string>;

declare module "gifenc" {
  type Palette = number[][];
  interface FrameOptions {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

interface Window {
  /** `status` is there while lanes are running, and `check` on the check page. */
  steplab?: {
    status?(): import("./element/api").Status;
    check?(game: unknown): Promise<import("./check/result").Result>;
  };
  /** Set by the scripts of an author's scene and of its editor. */
  openOwnScene?: typeof import("./embed/scene/main").open;
  OwnEditor?: typeof import("./common/code/editor").Editor;
  /** Set by command.html. */
  checkForCommand?(errand: import("./check/command").Errand): Promise<import("./check/command").Answer>;
  /** Set by the script of the lesson's exercises. The tab keeps the reader's code under `key`. */
  startExercise?(box: HTMLElement, key: string, focus: boolean): void;
}
