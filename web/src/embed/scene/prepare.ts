// Makes an author's code ready to run. No line moves.

import { type AnyNode, type Program, parse } from "acorn";
import { full } from "acorn-walk";
import { isLoop } from "../../common/sandbox/loops";
import { Splicer } from "../../common/sandbox/splice";
import * as words from "../../common/words";
import { GUARD, SCENE } from "./protocol";

const MOST_LETTERS = 200_000;

export interface Prepared {
  /** The start of a worker's script. */
  source: string;
  lines: number;
  /** The names that it may read from its input. */
  reads: string[];
}

export class SceneError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** Takes off the indent and the blank lines that a page puts round a script. */
export function unindented(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}

function treeOf(code: string): Program {
  if (code.length > MOST_LETTERS) throw new SceneError(words.fill(words.own.tooLong, { limit: MOST_LETTERS / 1000 }));
  try {
    return parse(code, { ecmaVersion: "latest", locations: true, allowImportExportEverywhere: true });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new SceneError(words.fill(words.own.syntax, { error: message.replace(/ \(\d+:\d+\)$/, "") }), loc?.line);
  }
}

function parametersOfUpdate(node: AnyNode): AnyNode[] | undefined {
  const [id, value] = node.type === "VariableDeclarator" ? [node.id, node.init] : ["id" in node && node.id, node];
  return id && id.type === "Identifier" && id.name === "update" && value && "params" in value
    ? value.params
    : undefined;
}

/** Input may be passed on under any name, so if `update` uses it at all, every property that the code names counts. */
function readsOf(tree: Program): string[] {
  const [properties, used] = [new Set<string>(), [] as AnyNode[]];
  let parameters: AnyNode[] | undefined;
  const note = (key: AnyNode): void =>
    void properties.add(String("name" in key ? key.name : "value" in key && key.value));
  full(tree, (node) => {
    parameters = parametersOfUpdate(node) ?? parameters;
    if (node.type === "Identifier") used.push(node);
    if (node.type === "MemberExpression") note(node.property);
    if (node.type === "ObjectPattern") for (const each of node.properties) if ("key" in each) note(each.key);
  });
  const input = parameters?.[1];
  const isRead =
    input?.type !== "Identifier" || used.some((node) => node !== input && "name" in node && node.name === input.name);
  return (input || !parameters) && isRead ? [...properties] : [];
}

/** It throws SceneError for code that cannot run. */
export function prepare(code: string): Prepared {
  const [tree, out] = [treeOf(code), new Splicer(code)];
  full(tree, (node) => {
    if (isLoop(node)) out.wrap(node.body, `{${GUARD}();`, "}");
    else if (node.type === "ExportNamedDeclaration" && !node.source)
      out.replace({ start: node.start, end: node.declaration ? node.start + "export".length : node.end }, "");
    else if (/^(Import(Declaration|Expression)|Export\w+Declaration)$/.test(node.type))
      throw new SceneError(words.own.imports, node.loc?.start.line);
  });
  const given = ["update", "draw", "readout"].map(
    (name) => `${name}: typeof ${name} === "function" ? ${name} : undefined`,
  );
  return {
    source: `function ${SCENE}(${GUARD}) {${out}\n;return {${given}}}\n`,
    lines: code.split("\n").length,
    reads: readsOf(tree),
  };
}
