// Changes to a script, and how they look in the reader's own text.

import type { AnyNode } from "acorn";
import type { Script } from "../prepare/parse";

/** Its places are in the script's text. */
export interface Edit {
  script: Script;
  from: number;
  to: number;
  insert: string;
  /** The finding that it is for, where one proposal is for several. */
  finding?: number;
}

/** Whole lines of a file, before and after. */
export interface Hunk {
  file: string;
  line: number;
  before: string;
  after: string;
  finding?: number;
}

export function codeOf({ text }: Script, { start, end }: AnyNode): string {
  return text.slice(start, end);
}

/** Returns a node's code, in brackets if it would otherwise come apart beside `*` or `**`. */
export function operandOf(script: Script, node: AnyNode): string {
  const whole = /^(Identifier|Literal|MemberExpression|CallExpression)$/.test(node.type);
  return whole ? codeOf(script, node) : `(${codeOf(script, node)})`;
}

export function indentOf({ text }: Script, { start }: AnyNode): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", start - 1) + 1, start))?.[0] ?? "";
}

/** Joins lines, to go in the place of a statement or beside it. */
export function linesAt(script: Script, node: AnyNode, lines: string[]): string {
  return lines.join(`\n${indentOf(script, node)}`).replace(/^[ \t]+$/gm, "");
}

export function replace(script: Script, node: AnyNode, insert: string): Edit {
  return { script, from: node.start, to: node.end, insert };
}

export function addBefore(script: Script, node: AnyNode, lines: string[]): Edit {
  return { script, from: node.start, to: node.start, insert: linesAt(script, node, [...lines, "\0"]).slice(0, -1) };
}

/** It goes after any comment that ends the line. */
export function addAfter(script: Script, node: AnyNode, lines: string[]): Edit {
  const at = node.end + (/^[ \t]*\/\/.*/.exec(script.text.slice(node.end, node.end + 200))?.[0].length ?? 0);
  return { script, from: at, to: at, insert: linesAt(script, node, ["", ...lines]) };
}

/** Removes a statement, with its line if it has that to itself. */
export function remove(script: Script, node: AnyNode): Edit {
  const lead = /\n[ \t]*$/.exec(script.text.slice(Math.max(node.start - 200, 0), node.start))?.[0].length ?? 0;
  return { script, from: node.start - lead, to: node.end, insert: "" };
}

/** Adds lines before a script's own code, and before the comment that leads into that. */
export function addAtTop(script: Script, lines: string[]): Edit {
  const { body } = script.tree;
  const first = body.findIndex((each) => each.type !== "ImportDeclaration" && !("directive" in each && each.directive));
  const from = body[first - 1]?.end ?? 0;
  const start = from + script.text.slice(from).search(/\S|$/);
  return addBefore(script, { ...script.tree, start }, [...lines, ""]);
}

/** Returns a name that the script does not use. */
export function freshName({ text }: Script, name: string): string {
  let fresh = name;
  for (let n = 2; new RegExp(`\\b${fresh}\\b`).test(text); n++) fresh = name + n;
  return fresh;
}

/** Finds a place of a script in its file. Where types were taken out, the rest of the line is still there, in order. */
function inFile({ text, typed }: Script, source: string, at: number, isEnd: boolean): number {
  const lines = text.slice(0, at).split("\n");
  const lead = lines.at(-1) ?? "";
  let place = source.split("\n", lines.length - 1).reduce((sum, line) => sum + line.length + 1, 0);
  if (!typed) return place + lead.length;
  for (const char of lead.replace(/\s/g, "")) place = source.indexOf(char, place) + 1;
  return isEnd || /\s/.test(text[at] ?? " ") ? place : source.indexOf(text[at] ?? "", place);
}

/** Returns a file's new text, and the lines that change. */
export function applyTo(source: string, edits: Edit[]): { text: string; hunks: Hunk[] } {
  const placed = edits
    .map((edit) => {
      const from = inFile(edit.script, source, edit.from, false);
      return { ...edit, from, to: edit.to > edit.from ? inFile(edit.script, source, edit.to, true) : from };
    })
    .sort((a, b) => a.from - b.from || a.to - b.to);
  const spliced = (from: number, to: number, within: Edit[]): string =>
    within.map((edit, n) => source.slice(within[n - 1]?.to ?? from, edit.from) + edit.insert).join("") +
    source.slice(within.at(-1)?.to, to);
  const lineEnd = (at: number): number => (source.indexOf("\n", at) + 1 || source.length + 1) - 1;
  const groups: Edit[][] = [];
  for (const edit of placed) {
    const last = groups.at(-1)?.at(-1);
    if (last && edit.from <= lineEnd(lineEnd(last.to) + 1) && edit.finding === last.finding) groups.at(-1)?.push(edit);
    else groups.push([edit]);
  }
  const hunks = groups.map((group): Hunk => {
    const [first, last] = [group[0] as Edit, group.at(-1) as Edit];
    const [from, to] = [first.from && source.lastIndexOf("\n", first.from - 1) + 1, lineEnd(last.to)];
    const [before, after] = [source.slice(from, to).split("\n"), spliced(from, to, group).split("\n")];
    let line = source.slice(0, from).split("\n").length;
    // Lines are added or removed beside one that stays as it is.
    if (group.every((edit) => edit.from === edit.to || !edit.insert)) {
      for (; before.length > 0 && before[0] === after[0]; line++) for (const lines of [before, after]) lines.shift();
      while (before.length > 0 && before.at(-1) === after.at(-1)) for (const lines of [before, after]) lines.pop();
    }
    return {
      file: first.script.file,
      line,
      before: before.join("\n"),
      after: after.join("\n").trimEnd(),
      finding: first.finding,
    };
  });
  return { text: spliced(0, source.length, placed), hunks };
}
