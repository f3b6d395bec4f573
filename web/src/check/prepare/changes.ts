// Recognises the code that changes something by what it was, and the part of it that a fix would scale.

import type { AnyNode, AssignmentExpression, BinaryExpression, CallExpression } from "acorn";
import type { Form } from "../../common/generated";
import { lastPart } from "./names";
import { calleeOf, chainOf, isFunction, nodesIn, numberOf, type Scope } from "./syntax";

export interface Change {
  /** What is changed. */
  target: string;
  form: Form;
  /** The amount, the share or the chance. There is none in `x++`, or where the code is of no known shape. */
  part?: AnyNode;
  /** How that part works, if not as the form says: a method may take any of them. */
  scales?: Form;
  /** Set where the part divides, or is the chance of not happening. */
  inverse?: boolean;
  /** What an ease closes, or else the share of the old value that it keeps. */
  gap?: AnyNode;
  keeps?: AnyNode;
  /** A rounding, what it rounds, and whether that has the target in it. */
  rounding?: { whole: AnyNode; raw: AnyNode; ofTarget: boolean };
  reads: string[];
}

const METHODS: [RegExp, Form | undefined][] = [
  [/^s?lerp$/, "ease"],
  [/^(mult|mul|multiplyScalar|scale)$/, "share"],
  [/^((rotate|translate)([XYZ]|On\w*Axis)|rotate|move(Forward|Right)|addScaledVector)$/, "amount"],
  [/^apply\w*(Force|Impulse|Torque)\w*$/, "amount"],
  [/^(add|addTo|sub|subtract|multiply|div)$/, undefined],
];
const MOST_NODES = 300;

/** Looks at an expression as if each local variable in it had been written out. */
class Reader {
  constructor(
    private readonly target: string,
    private readonly scope: Scope | undefined,
  ) {}

  /** Returns what a local variable was set to, or else the node itself. */
  through(node: AnyNode): AnyNode {
    const value = node.type === "Identifier" && node.name !== this.target && this.scope?.values.get(node.name);
    return value && value.end <= node.start ? this.through(value) : node;
  }

  /** Lists an expression's nodes, outer ones first. */
  all(root: AnyNode): AnyNode[] {
    const found = nodesIn(root).reverse();
    for (const node of found) {
      const value = this.through(node);
      if (value !== node && found.length < MOST_NODES && !found.includes(value))
        found.push(...nodesIn(value).reverse());
    }
    return found;
  }

  isTarget(node: AnyNode): boolean {
    const value = this.through(node);
    const parsed = value.type === "CallExpression" && /^(Number\.)?parse(Int|Float)$|^Number$/.test(calleeOf(value));
    return chainOf(parsed ? this.through(value.arguments[0] ?? value) : value) === this.target;
  }

  reads(node: AnyNode): boolean {
    return this.all(node).some((each) => chainOf(each) === this.target);
  }

  /** Matches `(goal - x) * k`, `(goal - x) / k` and `x * k`. */
  ease(amount: AnyNode): Partial<Change> | undefined {
    const node = this.through(amount);
    if (node.type !== "BinaryExpression" || !/^[*/]$/.test(node.operator)) return undefined;
    const isGap = (side: AnyNode): boolean => {
      const gap = this.through(side);
      return (
        this.isTarget(gap) ||
        (gap.type === "BinaryExpression" &&
          /^[-+]$/.test(gap.operator) &&
          [gap.left, gap.right].some((each) => this.isTarget(each)))
      );
    };
    const [gap, part] = isGap(node.right) && node.operator === "*" ? [node.right, node.left] : [node.left, node.right];
    return isGap(gap) && !this.reads(part) ? { form: "ease", gap, part, inverse: node.operator === "/" } : undefined;
  }

  /** Matches the two sides of `x * 0.9 + goal * 0.1`. */
  private mix(kept: AnyNode, taken: AnyNode): Partial<Change> | undefined {
    const factors = (node: AnyNode): AnyNode[] =>
      node.type === "BinaryExpression" && node.operator === "*" ? [node.left, node.right] : [];
    const [keeps, part] = [kept, taken].map((side) => factors(side).find((each) => numberOf(each) !== undefined));
    const isWhole = Math.abs((numberOf(keeps) ?? 9) + (numberOf(part) ?? 9) - 1) < 1e-9;
    return isWhole && factors(kept).some((each) => this.isTarget(each)) ? { form: "ease", part, keeps } : undefined;
  }

  /** Finds where a new value is made of the old one. */
  shape(value: AnyNode): Partial<Change> {
    for (const node of this.all(value)) {
      if (
        node.type === "CallExpression" &&
        /lerp|^mix$/i.test(lastPart(calleeOf(node))) &&
        node.arguments.some((each) => this.isTarget(each))
      ) {
        return { form: "ease", part: node.arguments.at(-1) };
      }
      if (node.type !== "BinaryExpression") continue;
      const { left, right, operator } = node as BinaryExpression;
      const part = this.isTarget(left) ? right : this.isTarget(right) && /^[+*]$/.test(operator) ? left : undefined;
      if (part && /^[-+]$/.test(operator)) return this.ease(part) ?? { form: "amount", part };
      if (part && /^[*/]$/.test(operator)) return { form: "share", part };
      const mix = /^[-+]$/.test(operator) && (this.mix(left, right) ?? this.mix(right, left));
      if (mix) return mix;
    }
    return { form: "amount" };
  }

  /** Finds the rounding of a product, such as a speed times a time. */
  rounding(value: AnyNode): Change["rounding"] {
    for (const whole of this.all(value)) {
      const raw = roundedIn(whole);
      const parts = raw ? this.all(raw) : [];
      if (
        raw &&
        parts.some((each) => each.type === "BinaryExpression" && /^[*/]$/.test(each.operator)) &&
        !parts.some(isRandom)
      ) {
        return { whole, raw, ofTarget: this.reads(raw) };
      }
    }
    return undefined;
  }
}

function roundedIn(node: AnyNode): AnyNode | undefined {
  if (node.type === "CallExpression" && /^(Math\.)?(floor|round|ceil|trunc)$|^(parseInt|int)$/.test(calleeOf(node)))
    return node.arguments[0];
  if (node.type === "BinaryExpression" && /^(\||>>|<<)$/.test(node.operator) && numberOf(node.right) === 0)
    return node.left;
  const isNot = (each: AnyNode): each is AnyNode & { argument: AnyNode } =>
    each.type === "UnaryExpression" && each.operator === "~";
  return isNot(node) && isNot(node.argument) ? node.argument.argument : undefined;
}

function isRandom(node: AnyNode): boolean {
  return /^(Math\.)?random$/.test(calleeOf(node));
}

/** A bounce, a text and a random number generator read their own values too, but move nothing. */
function isMotion({ operator, right }: AssignmentExpression): boolean {
  const isText = (node: AnyNode): boolean =>
    node.type === "TemplateLiteral" || (node.type === "Literal" && typeof node.value === "string");
  const isOdd = (node: AnyNode): boolean =>
    Math.abs(numberOf(node) ?? 0) > 1e6 || (node.type === "UnaryExpression" && node.operator === "typeof");
  const flips = right.type === "UnaryExpression" && /^(=|\*=)$/.test(operator) && !roundedIn(right);
  return !flips && !(operator === "+=" && isText(right)) && !nodesIn(right).some(isOdd);
}

function assigned(node: AssignmentExpression, target: string, scope: Scope | undefined): Change | undefined {
  const reader = new Reader(target, scope);
  const parts = reader.all(node.right);
  const calculates = parts.some((each) => each.type === "BinaryExpression" || each.type === "CallExpression");
  if (!isMotion(node) || (node.operator === "=" && !(calculates && reader.reads(node.right)))) return undefined;
  const shapes: Record<string, () => Partial<Change>> = {
    "=": () => reader.shape(node.right),
    "+=": () => reader.ease(node.right) ?? { part: node.right },
    "-=": () => reader.ease(node.right) ?? { part: node.right },
    "*=": () => ({ form: "share", part: node.right }),
    "/=": () => ({ form: "share", part: node.right }),
  };
  const shape = shapes[node.operator]?.();
  const reads = [...new Set(parts.flatMap((each) => chainOf(each) ?? []))];
  const rounding = shape && (shape.form ?? "amount") === "amount" ? reader.rounding(node.right) : undefined;
  return shape && { target, form: "amount", reads, rounding, ...shape };
}

/** Matches `ship.setX(ship.x + 3)`. If that sets something else, the run sees no change. */
function setBy(node: CallExpression, scope: Scope | undefined): Change | undefined {
  const sum =
    /^set[A-Z]/.test(lastPart(calleeOf(node))) && node.arguments.find((each) => each.type === "BinaryExpression");
  const target = sum && /^[-+]$/.test(sum.operator) && chainOf(sum.left);
  const isOwn = target && (node.callee.type === "Identifier" || target.startsWith(calleeOf(node).replace(/\w+$/, "")));
  return sum && target && isOwn && !scope?.names.has(target) && !node.optional
    ? { target, form: "amount", part: sum.right, reads: [] }
    : undefined;
}

function called(node: CallExpression, steps: boolean): Change | undefined {
  const owner = node.callee.type === "MemberExpression" ? chainOf(node.callee.object) : undefined;
  // Matter.js is given the body.
  const target = /(^|\.)Body$/.test(owner ?? "") ? chainOf(node.arguments[0]) : owner;
  const name = lastPart(calleeOf(node));
  if (!target || node.optional || node.arguments.some(({ type }) => type === "SpreadElement")) return undefined;
  const method = METHODS.find(([pattern]) => pattern.test(name));
  if (method) return { target, form: "method", scales: method[1], part: method[1] && node.arguments.at(-1), reads: [] };
  const [part, ...rest] = node.arguments.slice(lastPart(target) === "Engine" ? 1 : 0);
  // Given the real time as well as its step, a physics library keeps time itself.
  const isTick =
    steps &&
    /^(step|Step|update|stepSimulation)$/.test(name) &&
    /world|engine|physics|mixer|space/i.test(lastPart(target));
  return isTick && part && rest.every((each) => numberOf(each) !== undefined)
    ? { target, form: "tick", part, reads: [] }
    : undefined;
}

/** `scope` is that of the function that the node is in. `libraries` is set if the game has any. */
export function changeAt(
  node: AnyNode,
  ancestors: AnyNode[],
  scope: Scope | undefined,
  libraries: boolean,
): Change | undefined {
  if (node.type === "CallExpression") return setBy(node, scope) ?? called(node, libraries);
  if (node.type === "BinaryExpression") {
    const holder = ancestors.findLast((each) => each !== node && each.type !== "LogicalExpression");
    const isChance =
      /^[<>]=?$/.test(node.operator) && isRandom(node.left) && (node.left as CallExpression).arguments.length === 0;
    const inverse = node.operator.startsWith(">");
    // An even chance picks between two things, where a small one makes something happen.
    const isEven = Math.abs((numberOf(node.right) ?? 0) - 0.5) < 0.15;
    return isChance && !isEven && holder?.type === "IfStatement"
      ? { target: "Math.random()", form: "chance", part: node.right, inverse, reads: [] }
      : undefined;
  }
  const written =
    node.type === "UpdateExpression" ? node.argument : node.type === "AssignmentExpression" ? node.left : undefined;
  const target = chainOf(written);
  const isIndex = node.type === "UpdateExpression" && ancestors.at(-2)?.type === "ForStatement";
  // A function's own variables do not outlive the frame, unless it waits for the next.
  const owner = ancestors.findLast(isFunction);
  if (!target || isIndex || (scope?.names.has(target) && !owner?.async && !owner?.generator)) return undefined;
  return node.type === "AssignmentExpression" ? assigned(node, target, scope) : { target, form: "amount", reads: [] };
}
