// Writes a bare loop again as an accumulator, with the reader's own calls and their unit of time.

import type { AnyNode, CallExpression } from "acorn";
import { calleeOf, contains, nodesIn } from "../prepare/syntax";
import { ASKS } from "../prepare/watch";
import { codeOf, freshName, linesAt, replace } from "./edits";
import type { Loop } from "./loop";
import type { Ways } from "./schedule";
import { short } from "./time";

export function accumulator(loop: Loop): Ways {
  const { site, card } = loop;
  const { plan, timed, stepMs } = card.clues;
  const own = (point: number): CallExpression | undefined =>
    loop.callsOf(point).find(({ node }) => site && contains(site.node, node))?.node;
  const [step, draw] = [own(plan.step), own(plan.draw)];
  const starts = loop.starts();
  const inTimer = starts.find(({ call }) => call.arguments[0] === site?.node);
  if (!card.bare || !site || !step || (site.node.type !== "FunctionDeclaration" && !inTimer)) return [];

  const { script } = site;
  const [STEP, waiting, last] = ["STEP", "waiting", "last"].map((name) => outside(name));
  /** A name that only the old loop declares can be used again. */
  function outside(name: string): string {
    return freshName(
      { ...script, text: script.text.slice(0, site?.node.start) + script.text.slice(site?.node.end) },
      name,
    );
  }
  const call = (node: CallExpression, slot: number, given?: string): string => {
    const args = node.arguments.map((each) => codeOf(script, each));
    if (given) args[slot] = given;
    return `${codeOf(script, node.callee)}(${args.join(", ")});`;
  };
  const isOther = (node: AnyNode): boolean =>
    node.type === "ExpressionStatement" &&
    node.expression.type === "CallExpression" &&
    ![step, draw].includes(node.expression) &&
    !ASKS.test(calleeOf(node.expression)) &&
    !/setTimeout$/.test(calleeOf(node.expression));
  const others = (before: boolean): string[] =>
    nodesIn(site.node)
      .filter((node) => isOther(node) && node.start < step.start === before)
      .map((node) => `  ${codeOf(script, node)}`);
  const dt = { s: `${STEP} / 1000`, ms: STEP, frames: `${STEP} * 0.06`, none: undefined }[card.unit];
  const rate = 1000 / stepMs;
  const name = inTimer ? outside("frame") : site.point.name;
  const lines = [
    `const ${STEP} = ${Math.abs(rate - Math.round(rate)) < 0.3 ? `1000 / ${Math.round(rate)}` : short(stepMs)}; // ms`,
    `let ${waiting} = 0, ${last};`,
    `function ${name}(now) {`,
    `  ${waiting} += Math.min(now - (${last} ?? now), 250);`,
    `  ${last} = now;`,
    ...others(true),
    `  while (${waiting} >= ${STEP}) {`,
    `    ${call(step, plan.slot, timed ? dt : undefined)}`,
    `    ${waiting} -= ${STEP};`,
    "  }",
    ...(draw && draw !== step
      ? [`  ${call(draw, plan.alpha < 0 ? draw.arguments.length : plan.alphaSlot, `${waiting} / ${STEP}`)}`]
      : []),
    ...others(false),
    `  requestAnimationFrame(${name});`,
    "}",
  ];
  const start = `requestAnimationFrame(${name});`;
  if (inTimer) return [[replace(script, inTimer.statement, linesAt(script, inTimer.statement, [...lines, start]))]];
  return [
    [
      replace(script, site.node, linesAt(script, site.node, lines)),
      ...starts.map((each) => replace(each.script, each.statement, start)),
    ],
  ];
}
