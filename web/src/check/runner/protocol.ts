// What passes between the page and the guest: the script that runs before a reader's game, in the game's own frame.

import type { Ending, Machine, Plan } from "../../common/generated";

/** A game's files have addresses under this one. It is no real host, and no request for it leaves the frame. */
export const ROOT = "https://game.invalid/";

/** The global that rewritten code calls. */
export const PROBES = "$steplab";

/** The size of the game's window, in CSS pixels. */
export const VIEWPORT = { width: 1280, height: 800 };

/** A game that is ready to run. */
export interface Runnable {
  /** The page, and its address. Its scripts are all in files. */
  html: string;
  address: string;
  /** By their addresses. */
  files: Map<string, Blob>;
  /** The path that the reader knows each of their own scripts by. */
  sources: Record<string, string>;
  /** The addresses of the files that may be imported. */
  modules: string[];
  /** How many points its code has. */
  points: number;
  /** The codes of the keys that it names. */
  keys: string[];
  /** The browser's functions to take away, so that a library does without them. */
  withheld: string[];
  /** Only a paste has this. `calls` gives the point for each stand-in that may be called. */
  standIns?: { names: string[]; calls: Record<string, number> };
}

/** Something that a player does, at a lab time in ms. Places are in the game's window. */
export type Input = { at: number } & (
  | { type: "keydown" | "keyup"; code: string; key: string; keyCode: number }
  | { type: "move" | "down" | "up"; x: number; y: number }
);

export interface Setup {
  game: Runnable;
  machine: Machine;
  plan: Plan;
  /** The points whose numbers are wanted. */
  watch: number[];
  /** What the player does. With none, the guest plays by itself. */
  play?: Input[];
  /** The number of a key to tap over and over, or 0. */
  tap: number;
  /** Set if the reader is looking. Otherwise pictures are noted, and not painted. */
  shown: boolean;
}

/** Asks the guest to run on to a lab time. */
export interface Advance {
  until: number;
  lag: number;
  inputs: Input[];
}

/** What the game used that was not there, or could not be watched. */
export interface Remarks {
  missing: string[];
  workers: string[];
  standIns: string[];
  /** The stand-ins that were used as numbers, each with its line. */
  counted: [string, number][];
  logs: string[];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Stretch {
  /** The numbers of Go's trace.Turn, for each turn. */
  turns: Float64Array;
  /** The lab time that the run has come to. */
  reached: number;
  ending: Ending;
  remarks: Remarks;
  /** The part of the window that has something in it, if the reader is looking. */
  content?: Box;
}

export type Halt = "endless" | "endlessSteps" | "endlessPromise" | "multiplies" | "blocked" | "left";

/** The guest says that it is `alive` through a long run. */
export type Reply = { stretch: Stretch } | { halt: Halt; file?: string; line?: number } | "alive";
