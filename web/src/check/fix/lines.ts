// Rewrites a line that counts frames, so that it does at any rate what it did at 60 Hz.

import type { AnyNode } from "acorn";
import type { Change } from "../prepare/changes";
import type { Script } from "../prepare/parse";
import { numberOf } from "../prepare/syntax";
import type { Site } from "../prepare/watch";
import { codeOf, type Edit, operandOf, replace } from "./edits";
import { type FrameTime, short } from "./time";

/** Writes a number of sixtieths of a second, times an amount. */
function frames({ name, ms }: FrameTime, amount = 1): string {
  const factor = short(amount * ms * 0.06);
  return factor === "1" ? name : `${factor} * ${name}`;
}

const bracketed = (code: string): string => (code.includes(" ") ? `(${code})` : code);

/** Returns the edit, or undefined for code of no known shape. */
export function scaled({ script, node, ancestors, change }: Site, time: FrameTime): Edit | undefined {
  const { form, scales = form, part, inverse, target, keeps } = change as Change;
  if (node.type === "UpdateExpression") {
    const code = `${target} ${node.operator[0]}= ${frames(time)}`;
    return replace(script, node, ancestors.at(-2)?.type === "ExpressionStatement" ? code : `(${code})`);
  }
  if (!part) return undefined;
  const [given, code, power] = [numberOf(part), operandOf(script, part), bracketed(frames(time))];
  const times = (amount: number | undefined, written: string): string =>
    amount === undefined ? `${written} * ${frames(time)}` : frames(time, amount);
  const isArgument = (form === "method" || form === "ease") && !change?.gap;
  switch (scales) {
    case "share":
      return replace(script, part, `${code} ** ${power}`);
    case "ease": {
      const left =
        given === undefined ? `(1 - ${inverse ? "1 / " : ""}${code})` : short(1 - (inverse ? 1 / given : given));
      const share = `1 - ${left} ** ${power}`;
      if (keeps) return replaceBoth(script, [keeps, `${left} ** ${power}`], [part, `(${share})`]);
      return replace(script, part, isArgument ? share : inverse ? `(1 / (${share}))` : `(${share})`);
    }
    case "chance":
      return replace(script, part, inverse ? `1 - ${times(given && 1 - given, `(1 - ${code})`)}` : times(given, code));
    default:
      return replace(script, part, times(given, isProduct(part) ? codeOf(script, part) : code));
  }
}

function replaceBoth(script: Script, ...both: [[AnyNode, string], [AnyNode, string]]): Edit {
  const [[first, one], [last, other]] = both.sort(([a], [b]) => a.start - b.start);
  return { script, from: first.start, to: last.end, insert: one + script.text.slice(first.end, last.start) + other };
}

function isProduct(node: AnyNode): boolean {
  return node.type === "BinaryExpression" && /^[*/]$/.test(node.operator);
}

/** Takes the rounding out. */
export function unrounded({ script, node, change }: Site): Edit | undefined {
  if (!change?.rounding) return undefined;
  const { whole, raw } = change.rounding;
  const standsAlone = (node.type === "AssignmentExpression" && node.right === whole) || isProduct(raw);
  return replace(script, whole, standsAlone ? codeOf(script, raw) : operandOf(script, raw));
}
