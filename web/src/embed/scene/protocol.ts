// What passes between a figure and the worker that runs one lane's copy of an author's scene.

import type { OwnFrame, Reading } from "../../common/generated";

/** The size of the author's canvas. */
export const CANVAS = { width: 400, height: 300 };

/** The most entries of a readout. */
export const MOST_READINGS = 20;

/** The author's code is the body of a function with this name, whose argument has the other. */
export const [SCENE, GUARD] = ["$steplabScene", "$steplabRound"];

/** The worker's first message. `lines` counts the author's. */
export interface Start {
  lane: number;
  seed: number;
  lines: number;
}

export interface Look {
  /** The picture's width in device pixels. */
  width: number;
  /** CSS colours, and `font`. */
  theme: Record<string, string>;
}

/** Frames to run. With none, the latest is drawn again. */
export interface Batch {
  frames: OwnFrame[];
  look: Look;
}

export interface Fault {
  kind: "threw" | "endless" | "lacks" | "noUpdate" | "readout" | "blocked";
  /** The error, or the name of what a scene lacks. */
  text: string;
  line?: number;
}

/** Each batch gets a picture or a fault. The worker says that it is `alive` through a long one. */
export type Reply = { picture: ImageBitmap; readings: Reading[] } | { fault: Fault } | "alive";
