// Finds a frame's time for a line to go by: in the reader's own name and unit, where they have one.

import type { AnyNode } from "acorn";
import type { Time } from "../../common/generated";
import type { Build } from "../prepare/build";
import type { Script } from "../prepare/parse";
import { boundBy, chainOf, contains, type Fn, isFunction, scopeOf } from "../prepare/syntax";
import type { Site } from "../prepare/watch";
import { addAfter, addAtTop, type Edit } from "./edits";

/** `ms` is how many milliseconds 1 stands for in it. `edits` bring it into being. */
export interface FrameTime {
  name: string;
  ms: number;
  edits: Edit[];
}

const SHARED = "frameSeconds";

/** Writes a number with no more digits than a person would. */
export function short(n: number): string {
  return String(Number(n.toPrecision(4)));
}

/** Returns the class or the object whose method some code is in. */
function ownerOf({ ancestors }: Site): AnyNode | undefined {
  return ancestors.findLast(({ type }) => type === "ClassBody" || type === "ObjectExpression");
}

/** Returns how a line can name a time, if it can see it. */
function seenFrom(line: Site, held: Site, { slot, ms }: Time): FrameTime | undefined {
  const functions = line.ancestors.filter(isFunction);
  if (held.point.kind === "call") {
    const fn = held.node as Fn;
    if (!functions.includes(fn)) return undefined;
    if (fn.params[slot])
      return fn.params[slot].type === "Identifier" ? { name: fn.params[slot].name, ms, edits: [] } : undefined;
    const missing = ["time", "delta"].slice(2 - (slot + 1 - fn.params.length));
    const at = held.script.text.lastIndexOf(")", fn.body.start);
    return {
      name: "delta",
      ms,
      edits: [{ script: held.script, from: at, to: at, insert: (fn.params.length ? ", " : "") + missing.join(", ") }],
    };
  }
  const { name } = held.point;
  if (
    held.point.kind !== "value" ||
    (!chainOf(held.node) && !/^(VariableDeclarator|AssignmentExpression)$/.test(held.ancestors.at(-2)?.type ?? ""))
  )
    return undefined;
  const root = name.replace(/[.[].*/, "");
  const declarer = (site: Site): AnyNode | undefined =>
    site.ancestors.filter(isFunction).findLast((fn) => scopeOf(fn).names.has(root));
  const block = held.ancestors.findLast(({ type }) => type === "BlockStatement") as AnyNode;
  const isEarly =
    held.ancestors.at(-2)?.type === "VariableDeclarator" &&
    !(held.script === line.script && contains(block, line.node) && held.node.end < line.node.start);
  const isImported = line.script.text.includes("import ") && line.script !== held.script;
  const visible =
    root === "this"
      ? ownerOf(held) === ownerOf(line) && held.script === line.script
      : declarer(held) === declarer(line) && !isImported;
  return visible && !isEarly ? { name, ms, edits: [] } : undefined;
}

/** Returns the last time to be worked out that a line can see, as that is the one with any clamp. */
export function ownTime(line: Site, { sites, libraries }: Build, times: Time[]): FrameTime | undefined {
  const seen = times.flatMap((time) => seenFrom(line, sites[time.point] as Site, time) ?? []);
  const ofP5 = libraries.some((path) => /\bp5\b/.test(path)) ? { name: "deltaTime", ms: 1, edits: [] } : undefined;
  return seen.findLast(({ edits }) => edits.length === 0) ?? seen[0] ?? ofP5;
}

/** Returns a new variable that every line can see. The reader's loop sets it if that has a time, and otherwise it has a clock of its own. */
export function sharedTime(lines: Site[], { sites, scripts }: Build, times: Time[]): FrameTime {
  const time = times.find(
    ({ point }) =>
      sites[point]?.ancestors.at(-3)?.type === "VariableDeclaration" && sites[point]?.point.kind === "value",
  );
  const held = time && sites[time.point];
  const script = held?.script ?? (lines[0]?.script as Script);
  const alone = lines.every((line) => line.script === script);
  const declared = [`${alone ? "let " : "globalThis."}${SHARED} = 0; // how long this frame took`];
  const top = alone ? script : (scripts[0] as Script);
  if (time && held && boundBy((held.ancestors.at(-2) as AnyNode & { id: AnyNode }).id).length === 1) {
    const seconds = time.ms === 1000 ? held.point.name : `${held.point.name} / ${short(1000 / time.ms)}`;
    const set = addAfter(script, held.ancestors.at(-3) as AnyNode, [`${SHARED} = Math.min(${seconds}, 0.1);`]);
    return { name: SHARED, ms: 1000, edits: [addAtTop(top, declared), set] };
  }
  const clock = [
    "(function measure(before) {",
    "  requestAnimationFrame((now) => {",
    `    ${SHARED} = Math.min(now - (before ?? now), 100) / 1000;`,
    "    measure(now);",
    "  });",
    "})();",
  ];
  return { name: SHARED, ms: 1000, edits: [addAtTop(top, [...declared, ...clock])] };
}
