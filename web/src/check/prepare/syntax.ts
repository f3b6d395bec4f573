// Small questions about a syntax tree.

import type { AnyNode, Function as FunctionNode } from "acorn";
import { full, recursive } from "acorn-walk";

export type Fn = AnyNode & FunctionNode;

/** Returns the code of a name such as `this.balls[i].x`, which can be evaluated twice. Anything else gives undefined. */
export function chainOf(node: AnyNode | null | undefined): string | undefined {
  switch (node?.type) {
    case "Identifier":
      return node.name;
    case "ThisExpression":
      return "this";
    case "MemberExpression": {
      const object = chainOf(node.object);
      const key = node.property.type === "PrivateIdentifier" ? `#${node.property.name}` : keyOf(node.property);
      return object && key && !node.optional ? (node.computed ? `${object}[${key}]` : `${object}.${key}`) : undefined;
    }
    default:
      return undefined;
  }
}

function keyOf(node: AnyNode): string | undefined {
  if (node.type === "Literal") return node.regex ? undefined : JSON.stringify(node.bigint ?? node.value);
  if (node.type !== "BinaryExpression") return chainOf(node);
  const sides = [keyOf(node.left), keyOf(node.right)];
  return sides.every(Boolean) ? `(${sides.join(` ${node.operator} `)})` : undefined;
}

/** Returns the name of what a call calls, or "". */
export function calleeOf(node: AnyNode | null | undefined): string {
  if (node?.type !== "CallExpression") return "";
  const { callee } = node;
  if (callee.type !== "MemberExpression" || callee.computed) return chainOf(callee) ?? "";
  return `${chainOf(callee.object) ?? ""}.${chainOf(callee.property)}`;
}

export function isFunction(node: AnyNode | null | undefined): node is Fn {
  return Boolean(node && /Function(Declaration|Expression)$/.test(node.type));
}

export function isStatement(node: AnyNode): boolean {
  return /(Statement|Declaration)$/.test(node.type);
}

export function contains(outer: AnyNode, inner: AnyNode): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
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

/** Returns the value of a number as it is written, with its sign. */
export function numberOf(node: AnyNode | undefined): number | undefined {
  if (node?.type === "Literal") return typeof node.value === "number" ? node.value : undefined;
  const size = node?.type === "UnaryExpression" && node.operator === "-" ? numberOf(node.argument) : undefined;
  return size === undefined ? undefined : -size;
}

/** Lists a node and all that is in it, inner nodes first. */
export function nodesIn(root: AnyNode): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(root, (node) => nodes.push(node));
  return nodes;
}

/** Returns the statements of a block, or the one that stands in its place. */
export function statementsOf(node: AnyNode): AnyNode[] {
  return node.type === "BlockStatement" || node.type === "Program" ? node.body : [node];
}

/** Lists the names that a pattern binds. */
export function boundBy(pattern: AnyNode | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return boundBy(pattern.left);
    case "RestElement":
      return boundBy(pattern.argument);
    case "Property":
      return boundBy(pattern.value);
    case "ArrayPattern":
      return pattern.elements.flatMap(boundBy);
    case "ObjectPattern":
      return pattern.properties.flatMap(boundBy);
    default:
      return [];
  }
}

/** What a function declares, and what is in it, apart from its inner functions. */
export interface Scope {
  names: Set<string>;
  /** The first value of each variable that has just one declaration. */
  values: Map<string, AnyNode | undefined>;
  calls: AnyNode[];
}

const scopes = new WeakMap<AnyNode, Scope>();

export function scopeOf(owner: AnyNode): Scope {
  const known = scopes.get(owner);
  if (known) return known;
  const scope: Scope = {
    names: new Set(isFunction(owner) ? owner.params.flatMap(boundBy) : []),
    values: new Map(),
    calls: [],
  };
  const onCall = (
    node: AnyNode & { callee: AnyNode; arguments: AnyNode[] },
    _: undefined,
    walk: (node: AnyNode, state: undefined) => void,
  ): void => {
    scope.calls.push(node);
    for (const part of [node.callee, ...node.arguments]) walk(part, undefined);
  };
  recursive(isFunction(owner) ? owner.body : owner, undefined, {
    Function: () => {},
    CallExpression: onCall,
    NewExpression: onCall,
    VariableDeclarator({ id, init }, _, walk) {
      if (id.type === "Identifier")
        scope.values.set(id.name, scope.names.has(id.name) ? undefined : (init ?? undefined));
      for (const name of boundBy(id)) scope.names.add(name);
      if (init) walk(init, undefined);
    },
  });
  scopes.set(owner, scope);
  return scope;
}
