// What passes between the page, the worker, and the guest: the script that QuickJS runs before the pasted one.

import type { Given, Machine } from "../../common/generated";
import type { Catalogue } from "../../common/language";

/** The most that can be pasted, in bytes of UTF-8. */
export const MAX_BYTES = 100_000;

/** What the reader has said in place of what would be assumed. */
export interface Corrections {
  unit?: Given["unit"];
  stepMs?: number;
  update?: string;
  draw?: string;
  drawTakes?: "alpha" | "waiting" | "nothing";
  /** Gives stand-ins to the names that the code uses and does not define. */
  standIns?: boolean;
}

/** What was found out about code that can be judged. */
export interface Understood {
  /** The names of the functions that were replaced. They are empty where there is none. */
  update: string;
  draw: string;
  /** Variables that stand for their arguments. */
  dtFrom: string;
  alphaFrom: string;
  /** Every function that the loop calls, for the reader to choose from. */
  functions: string[];
  standIns: string[];
  logs: string[];
  given: Given;
}

/** Why code cannot be judged, and what may help. */
export interface Refusal {
  message: string;
  line?: number;
  /** A line that starts the loop. It has been tried. */
  add?: string;
  /** Set if stand-ins would get the code further. */
  standIns?: boolean;
  /** Set for code in another language. */
  foreign?: boolean;
  /** Set if the fault is not the code's: something did not load. */
  retry?: boolean;
}

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export interface Stretch {
  /** The numbers of Go's check.Turn, for each turn. */
  turns: Float64Array;
  /** The lab time that the run has come to. */
  reached: number;
  hung: boolean;
}

export interface Requests {
  load(args: { module: WebAssembly.Module; layers: Catalogue[] }): undefined;
  prepare(args: { source: string; corrections: Corrections }): Understood;
  /** Runs the prepared code on to a lab time. With a machine, it starts from the beginning. */
  run(args: { machine?: Machine; until: number; lag: number }): Stretch;
}

export type Reply = { value: unknown } | { refusal: Refusal; fatal: boolean };

/** What the guest does in place of a call. `try` makes the call and ignores its errors. */
export interface Hook {
  steps?: boolean;
  draws?: boolean;
  tries?: boolean;
  /** Which of the call's numbers is dt, and which alpha. */
  dt?: number;
  alpha?: number;
  /** Set if that number is a running total, such as a timestamp. */
  counts?: boolean;
}

/** A call's numbers are its first arguments, and then the variables that may stand for dt and alpha. */
export const ARGUMENTS = 4;

export interface StandIns {
  /** The globals to make. */
  names: string[];
  /** The last parts of the names that the code calls. */
  called: string[];
}

export interface GuestSetup {
  machine: Machine;
  /** By the number of the function. With none, every call is made and watched. */
  hooks?: (Hook | null)[];
  /** Counts each of the browser's calls as one step and one draw. */
  everyTurn?: boolean;
  /** Functions that are watched, but not called. */
  shunned?: number[];
  standIns: StandIns;
}

/** What was seen of the calls of one function. */
export interface Seen {
  calls: number;
  /** How many of them asked for a frame or a timer, and how many read the clock. */
  scheduled: number;
  clocked: number;
  /** The functions that it was called inside. */
  inside: number[];
  /** Each is a turn's number, the time, and the call's numbers as text. */
  samples: [number, number, ...(string | null)[]][];
  order: number;
}

export interface Thrown {
  name: string;
  message: string;
  stack: string;
}

export interface Facts {
  seen: (Seen | null)[];
  /** The calls that were under way when the run was stopped, outermost first. */
  stack: number[];
  /** How many times the browser has called the code, and whether it has more calls to make. */
  turns: number;
  running: boolean;
  steps: number;
  /** How many steps were given a usable time. */
  validSteps: number;
  readsClock: boolean;
  /** Set if a timer was given a delay that is no number. */
  badDelay: boolean;
  standIns: string[];
  /** The stand-ins that were used as numbers, each with a stack. */
  counted: [string, string][];
  logs: string[];
  /** The latest error that ended an async function or a promise's callback. */
  rejected?: Thrown;
}

/** What the guest's `next` returns. */
export const Status = { more: 0, done: 1, hung: 2, endless: 3, multiplied: 4 } as const;
