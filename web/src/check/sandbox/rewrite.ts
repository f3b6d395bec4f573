// Rewrites a script for the guest. Every line stays where it was, so that an error can give its own.

import { fullAncestor } from "acorn-walk";
import { isFunction, type Outline } from "./outline";
import { blank } from "./parse";

/** Puts `text` in the place of what lies from `start` to `end`. */
interface Edit {
  start: number;
  end: number;
  text: string;
}

function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** Makes a module into a script, and has async functions note their errors. */
function scriptEdits({ script: { text, tree } }: Outline): Edit[] {
  const edits: Edit[] = [];
  const remove = (start: number, end: number, instead = ""): void => {
    edits.push({ start, end, text: instead + blank(text.slice(start, end)) });
  };
  const noting = ["try {", "} catch ($error) { throw $note($error); }"] as const;
  let awaits = false;
  fullAncestor(tree, (node, _, ancestors) => {
    if (node.type === "ImportDeclaration" || node.type === "ExportAllDeclaration") remove(node.start, node.end, ";");
    if (node.type === "ExportNamedDeclaration") remove(node.start, node.declaration?.start ?? node.end, ";");
    if (node.type === "ExportDefaultDeclaration") {
      const named = /Declaration$/.test(node.declaration.type) && "id" in node.declaration && node.declaration.id;
      const keywords = text.slice(node.start).match(/^export\s+default/)?.[0].length ?? 0;
      remove(node.start, node.start + keywords, named ? ";" : ";module.exports =");
    }
    if (node.type === "MetaProperty" && node.meta.name === "import") remove(node.start, node.end, 'require("import")');
    if (isFunction(node) && node.async && node.body.type === "BlockStatement") {
      edits.push(insert(node.body.start + 1, noting[0]), insert(node.body.end - 1, noting[1]));
    }
    awaits ||= node.type === "AwaitExpression" && !ancestors.some(isFunction);
  });
  if (awaits) return [insert(0, `(async () => { ${noting[0]}`), ...edits, insert(text.length, `\n${noting[1]} })();`)];
  return edits;
}

/** Returns the script, with the functions that `chosen` picks called through the guest. */
export function rewrite(outline: Outline, chosen: (id: number) => boolean): string {
  const edits = scriptEdits(outline);
  for (const { id, node, called, object } of outline.sites.filter((site) => chosen(site.id))) {
    const named = outline.functions[id];
    const peeks = [object, named?.dt, named?.alpha].map((code) => (code ? `() => ${code}` : "undefined"));
    const [before, after] = called ? [`$call(${id}, (...$args) => `, `(...$args), ${peeks})`] : [`$pass(${id}, `, ")"];
    edits.push(insert(node.start, before), insert(node.end, after));
  }
  const { text } = outline.script;
  let [result, at] = ["", 0];
  for (const edit of edits.sort((a, b) => a.start - b.start)) {
    result += text.slice(at, edit.start) + edit.text;
    at = Math.max(at, edit.end);
  }
  return result + text.slice(at);
}
