// Finds a script's calls, functions and names.

import type { AnyNode, Function as FunctionNode, Node } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { drawRank, isAlpha, isDelta, lastPart, stepRank } from "./names";
import type { Script } from "./parse";

/** A place where a function is called, or handed on. */
export interface Site {
  /** The function's index in `Outline.functions`. */
  id: number;
  node: Node;
  called: boolean;
  /** The code for the object that it is called on, where that changes from call to call. */
  object?: string;
}

/** A function, under the name that it is called by. */
export interface Named {
  name: string;
  /** Variables that it may read in place of being given dt or alpha. */
  dt?: string;
  alpha?: string;
  defined: boolean;
  /** Set if its own body asks for frames, or works out a dt. */
  loops: boolean;
  keepsTime: boolean;
  /** Set if a comparison decides whether it is called, and if nothing uses what it returns. */
  gated: boolean;
  command: boolean;
  hasArguments: boolean;
}

export interface Outline {
  script: Script;
  functions: Named[];
  sites: Site[];
  definitions: Map<string, FunctionNode>;
  imported: string[];
  /** Names that a stand-in could be made for with no harm. */
  mayBeMissing: string[];
}

const BUILT_IN =
  /^(Math|Number|Object|Array|String|Symbol|JSON|Date|Promise|console|performance|require|eval|parse(Int|Float)|is(NaN|Finite))\b|\b(request|cancel)AnimationFrame$|\b(set|clear)(Timeout|Interval)$|\.(bind|push|pop|shift|unshift|splice|sort|set|add|delete|toFixed|forEach|map|filter|then|addEventListener)$/;

/** Returns the code of a name such as `this.game.step`, which can be evaluated twice. Anything else gives undefined. */
export function chainOf(node: AnyNode): string | undefined {
  switch (node.type) {
    case "Identifier":
      return node.name;
    case "ThisExpression":
      return "this";
    case "MemberExpression": {
      const object = chainOf(node.object);
      const key = node.property.type === "PrivateIdentifier" ? `#${node.property.name}` : chainOf(node.property);
      return object && key && (node.computed ? `${object}[${key}]` : `${object}.${key}`);
    }
    default:
      return undefined;
  }
}

export function isFunction(node: AnyNode | null | undefined): node is AnyNode & FunctionNode {
  return Boolean(node && /Function(Declaration|Expression)$/.test(node.type));
}

/** Returns the name that a function is defined under. */
export function nameOf(node: AnyNode, parent: AnyNode | undefined): string | undefined {
  switch (parent?.type) {
    case "VariableDeclarator":
      return chainOf(parent.id);
    case "AssignmentExpression":
      return chainOf(parent.left);
    case "Property":
    case "MethodDefinition":
    case "PropertyDefinition":
      return "name" in parent.key ? parent.key.name : undefined;
    default:
      return "id" in node && node.id ? chainOf(node.id) : undefined;
  }
}

/** Lists what some code reads, and what it sets or declares. */
function variablesIn(code: Node): { read: Set<string>; set: Set<string> } {
  const [read, set] = [new Set<string>(), new Set<string>()];
  fullAncestor(code, (node, _, ancestors) => {
    const [name, parent] = [chainOf(node), ancestors.at(-2)];
    if (!name) return;
    const isTarget =
      (parent?.type === "AssignmentExpression" && parent.left === node) ||
      (parent?.type === "VariableDeclarator" && parent.id === node);
    const isParameter = isFunction(parent) && parent.params.some((parameter) => parameter === node);
    (isTarget || isParameter ? set : read).add(name);
  });
  return { read, set };
}

function isGated(ancestors: AnyNode[]): boolean {
  let compares = false;
  for (const around of ancestors.slice(Math.max(ancestors.findLastIndex(isFunction), 0))) {
    if (!("test" in around) || !around.test) continue;
    full(around.test, (node) => {
      compares ||= node.type === "BinaryExpression" && /^[<>]=?$/.test(node.operator);
    });
  }
  return compares;
}

function isCommand(ancestors: AnyNode[]): boolean {
  const user = ancestors.slice(0, -1).findLast(({ type }) => !/^(Chain|Await|Logical|Sequence)Expression$/.test(type));
  return user?.type === "ExpressionStatement" || isFunction(user);
}

/** Definitions are known by their last names, so the `update` that is the loop must not be taken for `ship.update`. */
function definitionOf(name: string, definitions: Outline["definitions"]): FunctionNode | undefined {
  const definition = definitions.get(lastPart(name));
  const isOwn = /^(this\.)?[^.]+$/.test(name);
  return isOwn || (definition && !asksForFrames(definition)) ? definition : undefined;
}

function asksForFrames(definition: FunctionNode): boolean {
  return [...variablesIn(definition).read].some((variable) => /requestAnim/.test(variable));
}

function describe(name: string, definition: FunctionNode | undefined, alphas: string[]): Named {
  const named: Named = {
    name,
    defined: Boolean(definition),
    loops: false,
    keepsTime: false,
    gated: false,
    command: false,
    hasArguments: false,
    alpha: alphas[0],
  };
  if (!definition) return named;
  const { read, set } = variablesIn(definition);
  const parameters = definition.params.map(chainOf);
  named.dt = [...read].find((variable) => isDelta(variable) && !set.has(variable));
  named.keepsTime = [...set].some((variable) => isDelta(variable) && !parameters.includes(variable));
  named.loops = asksForFrames(definition);
  return named;
}

/** `wanted` are the names that the reader has given. */
export function outlineOf(script: Script, wanted: string[]): Outline {
  const outline: Outline = { script, functions: [], sites: [], definitions: new Map(), imported: [], mayBeMissing: [] };
  const { read, set } = variablesIn(script.tree);
  const defined = new Set<string>();
  fullAncestor(script.tree, (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    const name = isFunction(node) && nameOf(node, parent);
    if (name) outline.definitions.set(lastPart(name), node);
    if (node.type === "ImportDeclaration") outline.imported.push(...node.specifiers.map(({ local }) => local.name));
    if (node.type !== "Identifier" || !parent) return;
    const isVar = parent.type === "VariableDeclarator" && parent.id === node;
    const isTested = parent.type === "UnaryExpression" && parent.operator === "typeof";
    if (isVar || isTested || (parent.type === "AssignmentExpression" && parent.left === node)) defined.add(node.name);
  });
  outline.mayBeMissing = [...read].filter((name) => /^[\w$]+$/.test(name) && name !== "this" && !defined.has(name));
  const alphas = [...read].filter((name) => isAlpha(name) && set.has(name));

  const ids = new Map<string, number>();
  const add = (name: string, site: Omit<Site, "id">): Named => {
    const id = ids.get(name) ?? outline.functions.length;
    ids.set(name, id);
    outline.functions[id] ??= describe(name, definitionOf(name, outline.definitions), alphas);
    outline.sites.push({ id, ...site });
    return outline.functions[id];
  };
  fullAncestor(script.tree, (node, _, ancestors) => {
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return;
    for (const argument of node.arguments) {
      const name = chainOf(argument) ?? "";
      const likely =
        /^[a-z]/.test(lastPart(name)) &&
        (stepRank(name) > 1 || drawRank(name) > 1) &&
        (outline.definitions.has(lastPart(name)) || !set.has(name));
      if (likely || wanted.includes(name)) add(name, { node: argument, called: false });
    }
    const { callee } = node;
    const chain = chainOf(callee);
    if (node.type === "NewExpression" || !chain || BUILT_IN.test(chain)) return;
    // An emitter's events are told apart.
    const [first] = node.arguments;
    const event =
      /(emit|trigger|fire|dispatch|publish)\w*$/i.test(chain) && first?.type === "Literal" ? `(${first.raw})` : "";
    const object = callee.type === "MemberExpression" ? chainOf(callee.object) : undefined;
    const inList = ancestors.some(
      (around) =>
        /^For(Of|In)/.test(around.type) ||
        (around.type === "CallExpression" && /forEach$/.test(chainOf(around.callee) ?? "")),
    );
    const named = add(chain + event, {
      node: callee,
      called: true,
      object: inList || chain.includes("[") ? (object ?? chain) : undefined,
    });
    named.hasArguments ||= node.arguments.length > 0;
    named.gated ||= !inList && isGated(ancestors);
    named.command ||= isCommand(ancestors);
  });
  return outline;
}
