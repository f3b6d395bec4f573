// Proposes lines that may start a loop which nothing has started. The first that works is used.

import type { AnyNode, Class, Function as FunctionNode, Pattern } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { drawRank, lastPart, stepRank, wordsOf } from "./names";
import type { Script } from "./parse";
import { chainOf, isFunction, nameOf } from "./syntax";

const STARTS = /^(start|run|play|begin|resume|launch|main|init|boot|loop|animate|tick|frame|use|create)/;
const MOST = 40;

/** How to fill in what a function asks for. */
interface Style {
  /** The code for a length of step, if one is to be given. */
  step?: string;
  /** Where to look for what is read from an object of options. */
  scope: AnyNode;
}

function byLikelihood(names: string[]): string[] {
  const place = (name: string): number => {
    const found = wordsOf(lastPart(name)).flatMap((word) => word.match(STARTS)?.[0] ?? []);
    return Math.min(...found.map((word) => STARTS.source.indexOf(word)), 1000);
  };
  return [...new Set(names)].sort((a, b) => place(a) - place(b));
}

function valueFor(name: string, { step }: Style): string | undefined {
  const parts = wordsOf(name);
  const has = (pattern: RegExp): boolean => parts.some((word) => pattern.test(word));
  if (has(/^(max|min)$/)) return step && (has(/^(steps|updates|ticks|substeps)$/) ? "5" : undefined);
  if (has(/^(fps|hz|rate|ups|tps|second)$/)) return step && "60";
  if (has(/^(dt|delta|timestep|interval|ms|seconds|duration)$/) || (has(/^step$/) && has(/^(fixed|time|size)$/))) {
    return step && (has(/^ms$/) ? "1000 / 60" : step);
  }
  if (name === "step" && step) return step;
  if (drawRank(name) > 1 && !has(/^renderer$/)) return "render";
  if (stepRank(name) > 1 || /^(cb|fn|callback|onFrame)$/.test(name)) return "update";
  if (has(/^canvas$/)) return 'document.querySelector("canvas")';
  if (has(/^(ctx|context)$/)) return 'document.querySelector("canvas").getContext("2d")';
  return undefined;
}

/** A key that ends in () is a method, which the object must have even if it does nothing. */
function objectWith(keys: string[], style: Style): string {
  const members = [...new Set(keys)].flatMap((key) => {
    const name = key.replace("()", "");
    const value = valueFor(name, style);
    if (value) return value === name ? name : `${name}: ${value}`;
    return key === name ? [] : `${key} {}`;
  });
  return members.length ? `{ ${[...new Set(members)].join(", ")} }` : "{}";
}

function keysOf(pattern: AnyNode): string[] {
  if (pattern.type !== "ObjectPattern") return [];
  return pattern.properties.flatMap((each) =>
    each.type === "Property" && each.value.type !== "AssignmentPattern" ? (chainOf(each.key) ?? []) : [],
  );
}

/** Lists what is read from a parameter, or from a field of the same name. */
function keysRead(name: string, scope: AnyNode): string[] {
  const keys: string[] = [];
  const isIt = (node: AnyNode | null | undefined): boolean =>
    Boolean(node && lastPart(chainOf(node) ?? "").replace(/^_/, "") === name);
  fullAncestor(scope, (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    const call = parent?.type === "CallExpression" && parent.callee === node ? "()" : "";
    if (node.type === "MemberExpression" && !node.computed && isIt(node.object))
      keys.push(`${chainOf(node.property)}${call}`);
    if (node.type === "VariableDeclarator" && isIt(node.init)) keys.push(...keysOf(node.id));
  });
  return keys;
}

function emptyFor(name: string, optional: boolean, { scope }: Style): string {
  let isCalled = false;
  full(scope, (node) => {
    isCalled ||= node.type === "CallExpression" && lastPart(chainOf(node.callee) ?? "") === name;
  });
  return optional ? "undefined" : isCalled ? "() => {}" : "{}";
}

function argumentFor(parameter: Pattern, style: Style): string {
  const optional = parameter.type === "AssignmentPattern";
  const own = optional ? parameter.left : parameter;
  const name = chainOf(own) ?? "";
  const members = objectWith(name ? keysRead(name, style.scope) : keysOf(own), style);
  // A default that is a number is the code's own choice.
  if (
    optional &&
    /^(Literal|BinaryExpression)$/.test(parameter.right.type) &&
    !("raw" in parameter.right && parameter.right.raw === "null")
  )
    return "undefined";
  const callback = valueFor(name, { ...style, step: optional ? undefined : style.step });
  const isObject = /update|render|\(\)/.test(members) && !callback?.startsWith("document");
  if (isObject || !callback) return members === "{}" ? emptyFor(name, optional, style) : members;
  return callback;
}

function argumentsFor(definition: FunctionNode | undefined, style: Style): string {
  const list = (definition?.params ?? []).map((parameter) => argumentFor(parameter, style));
  while (list.at(-1) === "undefined") list.pop();
  return list.join(", ");
}

/** Returns the functions that are defined as members in some code, by name. */
function methodsIn(scope: AnyNode): Map<string, FunctionNode> {
  const methods = new Map<string, FunctionNode>();
  fullAncestor(scope, (node, _, ancestors) => {
    const name = node !== scope && isFunction(node) && nameOf(node, ancestors.at(-2));
    if (name) methods.set(lastPart(name), node);
  });
  return methods;
}

/** Returns the script's own top-level names, each with what it stands for. */
function topLevel(script: Script): Map<string, AnyNode> {
  const found = new Map<string, AnyNode>();
  for (const statement of script.tree.body) {
    const node = "declaration" in statement && statement.declaration ? statement.declaration : statement;
    if (node.type === "VariableDeclaration") {
      for (const { id, init } of node.declarations) if (init && id.type === "Identifier") found.set(id.name, init);
    } else if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
      found.set(chainOf(node.expression.left) ?? "", node.expression.right);
    } else if (/^(Function|Class)Declaration$/.test(node.type) || statement.type === "ExportDefaultDeclaration") {
      found.set(nameOf(node, undefined) ?? "module.exports", node);
    }
  }
  return found;
}

function linesFor(name: string, node: AnyNode, script: Script, step: string | undefined): string[] {
  const isClass = /^Class/.test(node.type);
  const made = isFunction(node) && /^[A-Z]/.test(name);
  const scope = isClass || node.type === "ObjectExpression" || (isFunction(node) && !made) ? node : script.tree;
  const style = { step, scope };
  const methods = methodsIn(scope);
  const starts = byLikelihood(
    [...methods.keys()].filter((method) => wordsOf(method).some((word) => STARTS.test(word))),
  ).slice(0, 3);
  const started = (object: string): string[] =>
    starts.map((method) => `${object}.${method}(${argumentsFor(methods.get(method), style)});`);
  const create = `new ${name}(${argumentsFor(isFunction(node) ? node : methods.get("constructor"), style)})`;
  if (isClass) {
    const hasStatics = (node as Class).body.body.some((member) => "static" in member && member.static);
    return [`${create};`, ...started(create), ...(hasStatics ? started(name) : [])];
  }
  if (!isFunction(node)) return /^(Object|New|Call)Expression$/.test(node.type) ? started(name) : [];
  const call = `${name}(${argumentsFor(node, style)})`;
  const takesTime =
    node.params.length === 1 &&
    /^(t|ts|now|ms|\w*time\w*)$/i.test(
      chainOf(node.params[0]?.type === "AssignmentPattern" ? node.params[0].left : (node.params[0] ?? node)) ?? "",
    );
  if (takesTime) return [`requestAnimationFrame(${name});`];
  return [`${call};`, ...started(call), ...(made ? [`${create};`, ...started(create)] : [])];
}

/** Lists lines to try, the likeliest first. Those that leave the step to the code's own default come before the rest. */
export function startersFor(script: Script): string[] {
  const tops = topLevel(script);
  const isInstance = (name: string): number => Number(tops.get(name)?.type === "NewExpression");
  const names = byLikelihood([...tops.keys()].filter((name) => name && !name.includes(".prototype"))).sort(
    (a, b) => isInstance(b) - isInstance(a),
  );
  const lines = [undefined, "1 / 60", "1000 / 60"].flatMap((step) =>
    names.flatMap((name) => linesFor(name, tops.get(name) as AnyNode, script, step)).slice(0, MOST),
  );
  return [...new Set(lines)];
}
