// A guess at what a figure will show, from its settings as they were written. The element has to reserve its space
// before Go has loaded. Nothing else uses the guess, and the figure corrects a height that turns out wrong.

import {
  CONTROL_KEYS,
  KEYED_SCENES,
  KEYS,
  LANE_KEYS,
  MAX_LANES,
  PAD_SCENES,
  PARTS,
  SCENE_VIEWS,
  USUAL_CONTROLS,
  USUAL_LANES,
  USUAL_PARTS,
} from "../common/generated";

/** Returns a setting as it was written, or null. */
export type Read = (key: string) => string | null;

export interface Plan {
  lanes: number;
  /** The settings that get a control for each lane: those that are lists. */
  split: string[];
  /** The settings that get one control for all lanes. */
  shared: string[];
  /** Whether there is a line on how to play, and whether there are buttons to play with in its place. */
  hint: boolean;
  pad: boolean;
  parts: string[];
  layout: string;
  /** Whether the scene is the author's own, and the lines of its editor, or 0. That takes the place of the part `code`. */
  own: boolean;
  editorLines: number;
}

/** `script` is the text of an author's scene, or its address, which says nothing of its length. */
export function ownPlan(parts: string[], script: string | null): Pick<Plan, "parts" | "own" | "editorLines"> {
  if (script === null) return { parts, own: false, editorLines: 0 };
  const { length } = script.trim().split("\n");
  return {
    parts: parts.filter((part) => part !== "code"),
    own: true,
    editorLines: parts.includes("code") ? Math.min(Math.max(length > 1 ? length : 14, 6), 24) : 0,
  };
}

/** A replay and a bare picture are there to be looked at. */
export function isPlayable(parts: string[], recording: string | null): boolean {
  return !recording && parts.length > 1 && parts.includes("scene");
}

export function planOf(read: Read): Plan {
  const list = (key: string): string[] =>
    (read(key) ?? "").split(",").map((entry: string) => entry.trim().toLowerCase());
  const listed = LANE_KEYS.map((key) => list(key).length).find((length) => length > 1 && length <= MAX_LANES);
  const usualLoops = !listed && (!read("loop")?.trim() || list("loop").length > MAX_LANES);
  const lanes = listed ?? (usualLoops ? USUAL_LANES : 1);
  const lists = usualLoops ? ["loop"] : LANE_KEYS.filter((key) => list(key).length === listed);

  let controls = list("controls");
  if (`${controls}` === "all") controls = CONTROL_KEYS;
  else if (`${controls}` === "none") controls = [];
  else if (!controls.every((key) => KEYS.includes(key))) controls = USUAL_CONTROLS;
  controls = [...new Set(controls)].filter((key) => CONTROL_KEYS.includes(key));

  const script = read("script");
  const scene = script === null ? `${list("scene")}` : "";
  const show = list("show").every((part) => PARTS.includes(part)) ? list("show") : USUAL_PARTS;
  const spare = show.includes(SCENE_VIEWS[scene] ?? "") && "scene";
  const parts = [...new Set(show)].filter((part) => part !== spare);
  const playable = isPlayable(parts, read("inputs"));

  return {
    lanes,
    ...ownPlan(parts, script),
    layout: `${list("layout")}`,
    split: controls.filter((key) => lists.includes(key)),
    shared: controls.filter((key) => !lists.includes(key)),
    hint: playable && KEYED_SCENES.includes(scene),
    pad: playable && (PAD_SCENES.includes(scene) || /\binput\.(left|right|up|down|action)\b/.test(script ?? "")),
  };
}
