// Writes probes into the reader's own scripts, so that the guest can watch them run. Each probe is a point.

import type { AnyNode, BinaryExpression, IfStatement } from "acorn";
import type { CodePoint, PointKind } from "../../common/generated";
import { isLoop } from "../../common/sandbox/loops";
import type { Splicer } from "../../common/sandbox/splice";
import { PROBES } from "../runner/protocol";
import { type Change, changeAt } from "./changes";
import { drawRank, isAlpha, isDelta, isEarlier, isInput, isPlace, isTiming, stepRank } from "./names";
import type { Script } from "./parse";
import { boundBy, calleeOf, chainOf, type Fn, isFunction, nameOf, nodesIn, scopeOf, statementsOf } from "./syntax";

/** A point, and the code that it stands for. */
export interface Site {
  point: CodePoint;
  script: Script;
  node: AnyNode;
  /** From the script's root down to the node. */
  ancestors: AnyNode[];
  change?: Change;
}

export const ASKS = /req\w*anim\w*frame$|(^|\.)raf$/i;
const TIMER = /(^|\.)setTimeout$/;
const CLOCK = /\.(now|getTime|getDelta)$|^millis$/;

/** Reports whether a function may work out a frame's time. */
function keepsTime(fn: Fn): boolean {
  const isClock = (call: AnyNode): boolean =>
    call.type === "NewExpression"
      ? chainOf(call.callee) === "Date"
      : [ASKS, CLOCK].some((pattern) => pattern.test(calleeOf(call)));
  return (
    scopeOf(fn).calls.some(isClock) ||
    fn.params.flatMap(boundBy).some((name) => /^(t|ts|ms)$/.test(name) || isTiming(name))
  );
}

/** Returns the call with which a function asks for its next frame or tick. */
export function askIn(fn: Fn, name = ""): AnyNode | undefined {
  const { calls } = scopeOf(fn);
  const callsItself = (call: AnyNode): boolean => call.type === "CallExpression" && chainOf(call.arguments[0]) === name;
  return (
    calls.find((call) => ASKS.test(calleeOf(call))) ??
    calls.find((call) => TIMER.test(calleeOf(call)) && callsItself(call))
  );
}

function isHollow({ body }: Fn): boolean {
  const isIdle = (node: AnyNode | null | undefined): boolean =>
    !node || node.type === "Identifier" || node.type === "Literal" || calleeOf(node).startsWith("console.");
  if (body.type !== "BlockStatement") return isIdle(body);
  return body.body.every(
    (each) =>
      (each.type === "ExpressionStatement" && isIdle(each.expression)) ||
      (each.type === "ReturnStatement" && isIdle(each.argument)),
  );
}

/** Returns the comparison of sizes that a condition begins with. */
export function comparisonIn(test: AnyNode | null | undefined): BinaryExpression | undefined {
  if (test?.type === "LogicalExpression") return comparisonIn(test.left) ?? comparisonIn(test.right);
  return test?.type === "BinaryExpression" && /^[<>]=?$/.test(test.operator) ? test : undefined;
}

export function endsInReturn(node: AnyNode): boolean {
  return statementsOf(node).at(-1)?.type === "ReturnStatement";
}

/** What a game has, which decides how some of its code is read. */
export interface Context {
  sites: Site[];
  libraries: boolean;
  /** Set if its positions are in pixels. */
  flat: boolean;
}

export class Watcher {
  private readonly functions = new Map<Fn, number>();
  private readonly timeKeepers = new Map<Fn, boolean>();
  private readonly read = new Set<string>();
  private randoms = 0;

  constructor(
    private readonly script: Script,
    private readonly out: Splicer,
    private readonly context: Context,
  ) {
    const start = this.add("file", "", script.tree, [script.tree]);
    out.insert(script.text.length, `\n;${PROBES}.value(${start});`);
  }

  private add(
    kind: PointKind,
    name: string,
    node: AnyNode,
    ancestors: AnyNode[],
    more: Partial<CodePoint> = {},
    change?: Change,
  ): number {
    const { script, context } = this;
    const owner = ancestors.findLastIndex((each) => each !== node && isFunction(each));
    const inside = owner < 0 ? -1 : this.functionAt(ancestors.slice(0, owner + 1));
    const point = { kind, file: script.file, line: node.loc?.start.line ?? 0, name, in: inside, ...more };
    return context.sites.push({ point, script, node, ancestors: [...ancestors], change }) - 1;
  }

  /** Returns the point of the last of these nodes, which is a function. */
  private functionAt(ancestors: AnyNode[]): number {
    const fn = ancestors.at(-1) as Fn;
    if (!this.functions.has(fn)) {
      const name = nameOf(fn, ancestors.at(-2)) ?? "";
      const more = {
        stepRank: stepRank(name),
        drawRank: drawRank(name),
        hollow: isHollow(fn),
        asks: askIn(fn, name)?.loc?.start.line,
      };
      this.functions.set(fn, this.add("call", name, fn, ancestors, more));
    }
    return this.functions.get(fn) as number;
  }

  /** Takes each node of the script, inner ones first. */
  visit(node: AnyNode, ancestors: AnyNode[]): void {
    if (isFunction(node)) {
      this.watchCalls(node, ancestors);
      return;
    }
    if (node.type === "CallExpression" && calleeOf(node) === "Math.random" && node.arguments.length === 0) {
      // A place keeps its stream through an edit, as long as no other is added before it.
      this.out.insert(node.end - 1, `${PROBES}.stream(${1000 * this.script.file.length + ++this.randoms})`);
    }
    const fn = ancestors.findLast(isFunction);
    if (!fn && !isLoop(node) && !ancestors.some(isLoop)) return;
    const change = changeAt(node, ancestors, fn && scopeOf(fn), this.context.libraries);
    if (change) this.watchChange(node, ancestors, change);
    if (fn && !this.timeKeepers.has(fn)) this.timeKeepers.set(fn, keepsTime(fn));
    this.watchTime(node, ancestors, fn, !fn || Boolean(this.timeKeepers.get(fn)));
  }

  private watchCalls(fn: Fn, ancestors: AnyNode[]): void {
    const point = this.functionAt(ancestors);
    const parent = ancestors.at(-2);
    const isArrow = fn.type === "ArrowFunctionExpression";
    const hasThis = !isArrow && !(parent?.type === "MethodDefinition" && parent.kind === "constructor");
    const { stepRank, hollow } = this.context.sites[point]?.point ?? {};
    // A step may be given a time that it takes no notice of, and so may anything that only stands in for the game.
    const bracket = isArrow && hollow && fn.params.length === 0 && this.script.text.indexOf("(", fn.start) + 1;
    if (bracket) this.out.insert(bracket, "...$given");
    const list = bracket ? "$given" : !isArrow && (stepRank || hollow) && "arguments";
    const numbers = [0, 1, 2].map((n) => {
      const names = boundBy(fn.params[n]);
      return names.find(isDelta) ?? names[0] ?? (list ? `${list}[${n}]` : "void 0");
    });
    const probe = `${PROBES}.call(${point},${hasThis ? "this" : 0},${numbers})`;
    if (fn.body.type !== "BlockStatement") this.out.wrap(fn.body, `(${probe},`, ")");
    else
      this.out.insert(
        fn.body.body.findLast((each) => "directive" in each && each.directive)?.end ?? fn.body.start + 1,
        `;${probe};`,
      );
  }

  private watchChange(node: AnyNode, ancestors: AnyNode[], change: Change): void {
    const { target, form, part, gap, rounding, reads } = change;
    const more = {
      form,
      reads,
      rounds: Boolean(rounding),
      place: this.context.flat && form !== "method" && isPlace(target),
    };
    const point = this.add("change", target, node, ancestors, more, change);
    const inner = (each: AnyNode, before: string, after: string): void =>
      this.out.wrap(each, ` ${PROBES}.${before}(`, `)${after})`);
    if (part && (form === "chance" || form === "tick")) {
      inner(part, `amount(${point},`, change.inverse ? ",1" : "");
      return;
    }
    if (gap) inner(gap, `part(${point},`, "");
    if (rounding) inner(rounding.raw, `part(${point},`, rounding.ofTarget ? `,${target}` : "");
    const before =
      form === "method"
        ? `${PROBES}.pose(${target})`
        : form === "share"
          ? `${PROBES}.part(${point},${target})`
          : target;
    this.out.wrap(node, ` ${PROBES}.${form === "method" ? "posed" : "change"}(${point},${before},(`, `),${target})`);
  }

  private watchValue(kind: PointKind, name: string, node: AnyNode, ancestors: AnyNode[], delta = isDelta(name)): void {
    const point = this.add(kind, name, node, ancestors, { delta, alpha: isAlpha(name) });
    this.out.wrap(node, ` ${PROBES}.value(${point},(`, "))");
  }

  private watchTime(node: AnyNode, ancestors: AnyNode[], fn: Fn | undefined, timed: boolean): void {
    const parent = ancestors.at(-2) as AnyNode;
    const given =
      (parent.type === "VariableDeclarator" && parent.init === node) ||
      (parent.type === "AssignmentExpression" && parent.right === node && parent.operator === "=");
    const name = given ? (nameOf(node, parent) ?? "") : "";
    const isRepeated = ancestors.slice(ancestors.indexOf(fn ?? node)).some(isLoop) && !fn?.async;
    if (
      node.type === "BinaryExpression" &&
      node.operator === "-" &&
      timed &&
      !isRepeated &&
      node.right.type !== "Literal"
    ) {
      const text = this.script.text.slice(node.start, node.end);
      if (text.length < 80) this.watchValue("gap", text, node, ancestors, isEarlier(chainOf(node.right) ?? ""));
    }
    const mayBeNumber = /^(Binary|Call|Logical|Conditional|Member)Expression$|^Identifier$/.test(node.type);
    const used = chainOf(node) ?? calleeOf(node);
    if (name && mayBeNumber && ((timed && !isRepeated) || isDelta(name) || isAlpha(name))) {
      this.watchValue("value", name, node, ancestors);
    } else if (
      fn &&
      parent.type === "BinaryExpression" &&
      isDelta(used) &&
      !scopeOf(fn).names.has(used) &&
      !this.read.has(`${fn.start} ${used}`)
    ) {
      // A library's own frame time, such as p5's deltaTime.
      this.read.add(`${fn.start} ${used}`);
      this.watchValue("value", used, node, ancestors);
    } else if (node.type === "ReturnStatement" && fn && askIn(fn)) {
      const tested = comparisonIn(
        (ancestors.findLast(({ type }) => type === "IfStatement") as IfStatement | undefined)?.test,
      );
      this.watchPlace(
        "exit",
        node,
        node,
        ancestors,
        tested && nodesIn(tested).some((each) => isDelta(chainOf(each) ?? "") || isEarlier(chainOf(each) ?? "")),
      );
    } else if (node.type === "IfStatement" || node.type === "WhileStatement" || node.type === "ForStatement") {
      const body = node.type === "IfStatement" ? node.consequent : node.body;
      const asked = node.type === "IfStatement" && isInput(this.script.text.slice(node.test.start, node.test.end));
      if (asked) this.watchPlace("branch", node, body, ancestors);
      else if (timed && comparisonIn(node.test) && !(node.type === "ForStatement" && node.init))
        this.watchPlace("gate", node, body, ancestors);
    }
  }

  /** A gate that returns early lets through what comes after it. */
  private watchPlace(kind: PointKind, node: AnyNode, body: AnyNode, ancestors: AnyNode[], delta?: boolean): void {
    const probe = `${PROBES}.value(${this.add(kind, "", node, ancestors, { delta })});`;
    if (kind === "gate" && node.type === "IfStatement" && !node.alternate && endsInReturn(body))
      this.out.wrap(node, "{", `;${probe}}`);
    else this.out.wrap(body, `{${probe}`, "}");
  }
}
