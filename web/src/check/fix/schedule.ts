// Changes to when a loop runs its steps. Each function lists ways to make one, the likeliest first, and each way is a list of edits.

import type { AnyNode, AssignmentExpression } from "acorn";
import { isLoop } from "../../common/sandbox/loops";
import { drawRank } from "../prepare/names";
import { calleeOf, chainOf, contains, nodesIn, numberOf, statementsOf } from "../prepare/syntax";
import { ASKS, askIn, comparisonIn, endsInReturn, type Site } from "../prepare/watch";
import {
  addAfter,
  addAtTop,
  addBefore,
  codeOf,
  type Edit,
  freshName,
  indentOf,
  linesAt,
  remove,
  replace,
} from "./edits";
import { functionOf, type Gate, type Loop, statementOf } from "./loop";
import { short } from "./time";

export type Ways = Edit[][];

const CLAMP_MS = 250;
/** One step of this length is still safe for most games. */
const LONGEST_STEP_MS = 100;

/** Has requestAnimationFrame call back at one rate. That leaves every part of the loop as it is. */
export function hold({ build: { scripts } }: Loop, rate = 60): Ways {
  const lines = [
    `// Runs the game ${rate} times a second, on any display.`,
    "(() => {",
    "  const nextFrame = window.requestAnimationFrame.bind(window);",
    "  let asked = new Map(), id = 0, due;",
    "  window.requestAnimationFrame = (step) => (asked.set(++id, step), id);",
    "  window.cancelAnimationFrame = (old) => asked.delete(old);",
    "  nextFrame(function frame(now) {",
    "    nextFrame(frame);",
    `    for (due = Math.max(due ?? now, now - ${LONGEST_STEP_MS}); due < now + 2; due += 1000 / ${rate}) {`,
    "      const steps = asked;",
    "      asked = new Map();",
    "      for (const step of steps.values()) step(due);",
    "    }",
    "  });",
    "})();",
  ];
  return scripts[0] ? [[addAtTop(scripts[0], lines)]] : [];
}

function assignmentsTo(name: string | undefined, within: AnyNode): AssignmentExpression[] {
  return nodesIn(within).filter(
    (node) => node.type === "AssignmentExpression" && chainOf(node.left) === name,
  ) as AssignmentExpression[];
}

const asWhile = ({ site: { script }, statement }: Gate): Edit[] =>
  statement.type === "IfStatement" ? [{ script, from: statement.start, to: statement.start + 2, insert: "while" }] : [];

const isDraw = (node: AnyNode): boolean =>
  node.type === "ExpressionStatement" && drawRank(calleeOf(node.expression)) > 1;

/** Turns `if (now - then > INTERVAL) { then = now; … }` into a loop that catches up. */
export function catchUp({ gate, card }: Loop): Ways {
  if (gate?.value.type !== "BinaryExpression" || gate.value.operator !== "-" || endsInReturn(gate.body)) return [];
  const { script } = gate.site;
  const [now, then] = [codeOf(script, gate.value.left), codeOf(script, gate.value.right)];
  const [reset] = assignmentsTo(then, gate.body);
  if (!reset) return [];
  const most = Math.max(CLAMP_MS, 2 * card.clues.stepMs);
  const clamps = [1, 1000].map(
    (ms) => `${then} = Math.max(${then}, ${now} - ${short(most / ms)}); // never far behind`,
  );
  const all = statementsOf(gate.body);
  const steps = all.slice(0, Math.max(all.findIndex(isDraw), 0));
  const [first, last] = [steps[0], steps.at(-1)];
  if (gate.statement.type === "IfStatement" && first && last && steps.some((each) => each.start === reset.start)) {
    // The steps repeat, and the picture is still drawn once.
    const repeated = [
      `for (; ${now} - ${then} ${comparisonIn(gate.statement.test)?.operator} ${gate.step}; ${then} += ${gate.step}) {`,
      ...steps.filter((each) => each.start !== reset.start).map((each) => `  ${codeOf(script, each)}`),
      "}",
    ];
    return clamps.map((clamp) => [
      { script, from: first.start, to: last.end, insert: linesAt(script, first, [clamp, ...repeated]) },
    ]);
  }
  return clamps.map((clamp) => [
    addBefore(script, gate.statement, [clamp]),
    ...asWhile(gate),
    ...(gate.amount === gate.value ? [] : [replace(script, gate.amount, `${now} - ${then}`)]),
    replace(script, reset, `${then} += ${gate.step}`),
  ]);
}

/** Takes a throttle out, and holds the loop to the rate that it was meant to give. */
export function replaceThrottle(loop: Loop): Ways {
  const { gate } = loop;
  if (!gate) return [];
  const { script } = gate.site;
  const inner = statementsOf(gate.body).map((each) => codeOf(script, each));
  const gone = endsInReturn(gate.body)
    ? remove(script, gate.statement)
    : replace(script, gate.statement, linesAt(script, gate.statement, inner));
  return hold(loop, Math.round(1000 / loop.card.clues.stepMs)).map((way) => [...way, gone]);
}

export function repeatStep({ gate }: Loop): Ways {
  return gate?.statement.type === "IfStatement" && gate.amount === gate.value ? [asWhile(gate)] : [];
}

export function keepRemainder({ gate }: Loop): Ways {
  const bank = chainOf(gate?.amount);
  const zeroed = gate && assignmentsTo(bank, gate.body).find(({ right }) => numberOf(right) === 0);
  return gate && zeroed ? [[...asWhile(gate), replace(gate.site.script, zeroed, `${bank} -= ${gate.step}`)]] : [];
}

const stepOf = ({ step }: Gate): string => (/^[\w$.]+$/.test(step) ? step : `(${step})`);

export function dropDebt({ gate }: Loop): Ways {
  const bank = chainOf(gate?.amount);
  return gate && bank
    ? [[addAfter(gate.site.script, gate.statement, [`${bank} %= ${stepOf(gate)}; // drop what is still owed`])]]
    : [];
}

export function fill(loop: Loop): Ways {
  const { gate } = loop;
  const [time] = loop.times("value");
  const bank = chainOf(gate?.amount);
  if (!gate || !time || !bank) return [];
  const clamped = codeOf(time.script, time.node).includes("Math.min")
    ? time.point.name
    : `Math.min(${time.point.name}, ${short(CLAMP_MS / time.ms)})`;
  return [clamped, `${clamped} ${time.ms === 1 ? "/" : "*"} 1000`].map((added) => [
    addBefore(gate.site.script, gate.statement, [`${bank} += ${added};`]),
  ]);
}

/** Changes the clamp that the loop has, or gives it one, in the unit of the time that it limits. */
export function clamp(loop: Loop): Ways {
  const [gap] = loop.times("gap");
  const values = loop.times("value");
  const time = values.find(({ node }) => gap && contains(node, gap.node)) ?? gap ?? values[0];
  if (!time) return [];
  const { script } = time;
  const most = loop.gate ? Math.max(CLAMP_MS, 2 * loop.card.clues.stepMs) : LONGEST_STEP_MS;
  const limits = nodesIn(functionOf(time) ?? time.node).flatMap((node) => {
    const args = node.type === "CallExpression" && calleeOf(node) === "Math.min" ? node.arguments : [];
    const held = [...loop.times("gap"), ...values].find((each) =>
      args.some((arg) => contains(arg, each.node) || chainOf(arg) === each.point.name),
    );
    const limit = held && args.find((arg) => !contains(arg, held.node) && chainOf(arg) !== held.point.name);
    const inner = args.find((arg) => arg !== limit);
    // The time may be divided into seconds inside the clamp.
    const ms = held && inner && /1000|1e3|0\.001/.test(codeOf(script, inner)) ? 1000 : held?.ms;
    return limit && ms ? [[replace(script, limit, short(most / ms))]] : [];
  });
  return [
    ...limits.slice(0, 1),
    [replace(script, time.node, `Math.min(${codeOf(script, time.node)}, ${short(most / time.ms)})`)],
  ];
}

/** Starts the clock at the first frame. */
export function startClock(loop: Loop): Ways {
  const gap = loop.times("gap")[0];
  const node = gap?.node.type === "BinaryExpression" && chainOf(gap.node.right) ? gap.node : undefined;
  const fromFirst =
    gap && node
      ? [replace(gap.script, node.right, `(${chainOf(node.right)} || ${codeOf(gap.script, node.left)})`)]
      : [];
  const asked = loop
    .starts()
    .map(({ script, call }) => replace(script, call, `requestAnimationFrame(${loop.site?.point.name})`));
  const ways =
    fromFirst.length > 0 && asked.length > 0
      ? [fromFirst, asked, [...fromFirst, ...asked]]
      : [[...fromFirst, ...asked]];
  return ways.filter((way) => way.length > 0);
}

export function resetClock(gap: Site): Ways {
  if (gap.node.type !== "BinaryExpression") return [];
  const { script } = gap;
  const [now, then] = [codeOf(script, gap.node.left), codeOf(script, gap.node.right)];
  const constant = nodesIn(script.tree).find(
    (node) =>
      node.type === "VariableDeclaration" &&
      node.kind === "const" &&
      node.declarations.some(({ id }) => chainOf(id) === then),
  );
  const freed = constant ? [{ script, from: constant.start, to: constant.start + "const".length, insert: "let" }] : [];
  return [[...freed, addAfter(script, statementOf(gap), [`${then} = ${now};`])]];
}

export function giveAlpha(loop: Loop): Ways {
  const { gate, card } = loop;
  const { draw, alpha, alphaSlot } = card.clues.plan;
  const held = loop.build.sites[alpha];
  const share = gate && chainOf(gate.amount) && `${chainOf(gate.amount)} / ${stepOf(gate)}`;
  if (!share) return [];
  if (held?.point.kind === "value") return [[replace(held.script, held.node, share)]];
  return loop
    .callsOf(held ? alpha : draw)
    .slice(0, 1)
    .map(({ script, node }) => {
      const given = held && node.arguments[alphaSlot];
      return [
        given
          ? replace(script, given, share)
          : { script, from: node.end - 1, to: node.end - 1, insert: (node.arguments.length ? ", " : "") + share },
      ];
    });
}

/** For a return that leaves without asking for the next frame. */
export function keepGoing(exit: Site): Ways {
  const { script, node, ancestors } = exit;
  const [fn, condition] = [functionOf(exit), ancestors.findLast(({ type }) => type === "IfStatement")];
  const ask = fn && askIn(fn);
  if (node.type !== "ReturnStatement" || !ask) return [];
  return [
    [replace(script, node, `return ${codeOf(script, ask)};`)],
    ...(condition ? [[remove(script, condition)]] : []),
  ];
}

/** Moves a statement that forgets the presses into the loop of steps, so that each press is seen by just one. */
export function keepPress({ gate }: Loop): Ways {
  const block = gate?.site.ancestors.at(-2);
  if (!gate || !block || !isLoop(gate.statement)) return [];
  const { script } = gate.site;
  const likely = (node: AnyNode): number => Number(/clear|reset|input|key|press|tap|false/i.test(codeOf(script, node)));
  const later = statementsOf(block).filter(
    (each) => each.start > gate.statement.end && !nodesIn(each).some((node) => ASKS.test(calleeOf(node))),
  );
  return later
    .sort((a, b) => likely(b) - likely(a))
    .slice(0, 3)
    .map((moved) => {
      const last = statementsOf(gate.body).at(-1) as AnyNode;
      const indent = indentOf(script, gate.statement);
      const block = `{\n${indent}  ${codeOf(script, last)}\n${indent}  ${codeOf(script, moved)}\n${indent}}`;
      return [
        last === gate.body ? replace(script, last, block) : addAfter(script, last, [codeOf(script, moved)]),
        remove(script, moved),
      ];
    });
}

/** Has frames make the calls that setInterval made, as often as before. */
export function useFrames(loop: Loop): Ways {
  return loop
    .starts()
    .slice(0, 1)
    .flatMap(({ script, statement, call }) => {
      const [tick, period] = call.arguments;
      if (!/setInterval$/.test(calleeOf(call)) || !chainOf(tick) || !period) return [];
      const due = freshName(script, "due");
      const lines = [
        `let ${due};`,
        "requestAnimationFrame(function step(now) {",
        "  requestAnimationFrame(step);",
        `  ${due} = Math.max(${due} ?? now, now - ${LONGEST_STEP_MS});`,
        `  for (; ${due} < now + 2; ${due} += ${codeOf(script, period)}) ${chainOf(tick)}();`,
        "});",
      ].map((line) => line.replace(/\bstep\b/, freshName(script, "step")));
      return [[replace(script, statement, linesAt(script, statement, lines))]];
    });
}
