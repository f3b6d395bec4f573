// Finds how a game's names are used: which it never defines, and which it only shows.

import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import { drawRank, isBookkeeping, isCount, isTiming, lastPart, stepRank } from "./names";
import type { Script } from "./parse";
import { boundBy, calleeOf, chainOf, contains, isFunction, isStatement, numberOf } from "./syntax";
import type { Site } from "./watch";

type Use = "rate" | "text" | "test" | "other";

/** The names with which a script asks where it is running. */
const ENVIRONMENT = /^(arguments|undefined|define|process|global|Deno|chrome|ActiveXObject)$|AnimationFrame$/;

function useOf(node: AnyNode, ancestors: AnyNode[], { text }: Script): Use {
  const statement = ancestors.findLastIndex(isStatement);
  const [holder, ...inner] = ancestors.slice(statement) as [AnyNode, ...AnyNode[]];
  if (/fps|frame.?rate|per.?sec/i.test(text.slice(holder.start, Math.min(holder.end, holder.start + 300))))
    return "rate";
  const tests = (each: AnyNode): boolean =>
    ("test" in each && Boolean(each.test && contains(each.test, node))) ||
    (each.type === "BinaryExpression" && /^(%|[<>]=?|[=!]==?)$/.test(each.operator));
  if ([holder, ...inner].some(tests)) return "test";
  const shows = (each: AnyNode): boolean =>
    /^console\./.test(calleeOf(each)) ||
    (each.type === "CallExpression" && /Text$/.test(calleeOf(each)) && contains(each.arguments[0] ?? each, node)) ||
    (each.type === "AssignmentExpression" && /(textContent|innerText|innerHTML|title)$/.test(chainOf(each.left) ?? ""));
  return inner.some(shows) ? "text" : "other";
}

/** Marks the changes whose results no player sees, but as a number on show. */
export function markAsides(sites: Site[], scripts: Script[]): void {
  const changes = sites.filter(({ change }) => change && !/^(chance|tick)$/.test(change.form));
  const uses = new Map(changes.map(({ point }) => [lastPart(point.name), new Set<Use>()]));
  for (const script of scripts) {
    fullAncestor(script.tree, (node, _, ancestors) => {
      const name =
        node.type === "MemberExpression" ? chainOf(node.property) : node.type === "Identifier" ? node.name : undefined;
      const found = uses.get(name ?? "");
      const sets = (each: AnyNode): boolean =>
        (each.type === "AssignmentExpression" && lastPart(chainOf(each.left) ?? "") === name) ||
        (each.type === "UpdateExpression" && ancestors.at(-3)?.type === "ExpressionStatement") ||
        (each.type === "VariableDeclarator" && each.id === node);
      if (found && !ancestors.slice(ancestors.findLastIndex(isStatement)).some(sets))
        found.add(useOf(node, ancestors, script));
    });
  }
  for (const { point } of changes) {
    const found = [...(uses.get(lastPart(point.name)) ?? [])];
    const isShown = isCount(point.name) && found.every((use) => use === "rate" || use === "text");
    point.aside = isBookkeeping(point.name) || isShown || found.join() === "rate";
    point.decides = found.includes("test");
  }
}

/** Marks the changes in functions that no code names, such as the spare methods of a vector. A library may call some by itself. */
export function markUnused(sites: Site[], scripts: Script[], html: string): void {
  const counts = new Map<string, number>();
  for (const [word] of [html, ...scripts.map(({ text }) => text)].join("\n").matchAll(/[\w$]+/g))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const { point } of sites) {
    const name = lastPart(sites[point.in]?.point.name ?? "");
    if (point.kind === "change")
      point.unused =
        counts.get(name) === 1 && !/^(on|key|mouse|touch|constructor)|update|draw|render|create/i.test(name);
  }
}

/** Says of each function whether any call gives it what may be a time. */
export function markGiven(sites: Site[], scripts: Script[]): void {
  const given = new Set<string>();
  const mayBeTime = (node: AnyNode): boolean =>
    numberOf(node) !== undefined || node.type === "BinaryExpression" || isTiming(chainOf(node) ?? "");
  for (const { tree } of scripts) {
    fullAncestor(tree, (node) => {
      if (node.type === "CallExpression" && node.arguments.some(mayBeTime)) given.add(lastPart(calleeOf(node)));
    });
  }
  for (const { point } of sites) if (point.hollow) point.given = given.has(lastPart(point.name));
}

/** Lists the names that the scripts use and do not declare, and adds a point for each call that a stand-in may get. */
export function standInsFor(
  sites: Site[],
  scripts: Script[],
  taken: string[],
): { names: string[]; calls: Record<string, number> } {
  const declared = new Set(taken);
  const used = new Map<string, Site>();
  for (const script of scripts) {
    fullAncestor(script.tree, (node, _, ancestors) => {
      const parent = ancestors.at(-2);
      const patterns = isFunction(node)
        ? [node.id, ...node.params]
        : node.type === "CatchClause"
          ? [node.param]
          : "id" in node
            ? [node.id]
            : [];
      for (const name of patterns.flatMap(boundBy)) declared.add(name);
      const name = chainOf(node);
      if (!name || (parent?.type === "MemberExpression" && parent.object === node && chainOf(parent))) return;
      // Code that asks whether a name is there must be told the truth.
      if (parent?.type === "UnaryExpression" && parent.operator === "typeof") declared.add(name);
      const isCall = parent?.type === "CallExpression" && parent.callee === node;
      const point = {
        kind: "call",
        file: script.file,
        line: node.loc?.start.line ?? 0,
        name,
        in: -1,
        hollow: true,
      } as const;
      if (isCall || !used.has(name))
        used.set(name, {
          point: { ...point, stepRank: stepRank(name), drawRank: drawRank(name) },
          script,
          node,
          ancestors: [...ancestors],
        });
    });
  }
  const rootOf = (name: string): string => name.replace(/[.[].*/, "");
  const free = [...used].filter(
    ([name]) =>
      !declared.has(rootOf(name)) &&
      rootOf(name) !== "this" &&
      !ENVIRONMENT.test(rootOf(name)) &&
      !BUILT_IN.test(rootOf(name)),
  );
  const isCalled = ({ point, node, ancestors }: Site): boolean => {
    const parent = ancestors.at(-2);
    return (parent?.type === "CallExpression" && parent.callee === node) || Boolean(point.stepRank || point.drawRank);
  };
  return {
    names: [...new Set(free.map(([name]) => rootOf(name)))],
    calls: Object.fromEntries(
      free.filter(([, site]) => isCalled(site)).map(([name, site]) => [name, sites.push(site) - 1]),
    ),
  };
}

/** A call of one of these is never a stand-in's, so it needs no point. */
const BUILT_IN = /^(Math|JSON|Date|Object|Number|window|document|console|performance|(set|clear)(Timeout|Interval))$/;
