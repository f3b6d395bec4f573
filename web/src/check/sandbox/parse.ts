// Turns what was pasted into plain JavaScript, with every line where it was.

import { type Program, parse } from "acorn";
import { transform } from "sucrase";
import * as words from "../../common/words";
import { Refused } from "./protocol";

export interface Script {
  text: string;
  tree: Program;
}

/** These are only tried on text that is not JavaScript, and in this order. */
const LANGUAGES: [string, RegExp][] = [
  [
    "C#",
    /^\s*using (System|UnityEngine|Microsoft)|\bTime\.\w*[dD]eltaTime|\bvoid \w*Update\(|\bStopwatch\b|\bGameTime\b/m,
  ],
  ["Java", /\bSystem\.(nanoTime|currentTimeMillis)|^\s*import java|\bpublic (static )?void\b/m],
  [
    "C or C++",
    /^\s*#include\b|\bstd::|\bSDL_|\bglfw[A-Z]|^\s*(const )?(double|float|int|void|auto|u?int\d+_t) \w+ ?[=(;]/m,
  ],
  ["Rust", /\bfn \w+ ?[(<]|\blet mut\b/],
  ["GDScript", /^\s*func _\w+\(.*:\s*$|^extends \w+/m],
  ["Go", /^package \w+\s*$|^\s*func [\w(]|\w := /m],
  ["Python", /^\s*(def \w+\(.*|while .*|class \w+.*):\s*$|^(import \w+|from \w+ import .*)\s*$/m],
  ["Lua", /^\s*(local \w+|function [\w.:]+\(.*\)\s*$|while .* do\s*$)[\s\S]*^\s*end\b/m],
];

export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

/** Keeps only the scripts of a whole web page, and takes the fences off code from Markdown. */
function unwrap(source: string): string {
  const text = source.replace(/\r\n?/g, "\n").replace(/^[ \t]*```.*$/gm, "");
  if (!/^\s*</.test(text)) return text;
  const pieces = text.split(/(?<=<script\b(?![^>]*(?:json|importmap|shader))[^>]{0,300}>)([\s\S]*?)(?=<\/script)/i);
  return pieces.length > 1 ? pieces.map((piece, n) => (n % 2 ? `${piece};` : blank(piece))).join("") : text;
}

function read(text: string): Script {
  const tree = parse(text, {
    ecmaVersion: "latest",
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
  return { text, tree };
}

function withoutTypes(text: string, jsx: boolean): string {
  const transforms = jsx ? (["typescript", "jsx"] as const) : (["typescript"] as const);
  return transform(text, {
    transforms: [...transforms],
    disableESTransforms: true,
    keepUnusedImports: true,
    production: true,
  }).code;
}

export function parseSource(source: string): Script {
  const text = unwrap(source);
  const failures: { message: string; loc?: { line: number } }[] = [];
  for (const plain of [() => text, () => withoutTypes(text, false), () => withoutTypes(text, true)]) {
    try {
      return read(plain());
    } catch (error) {
      if (error instanceof RangeError || /stack space|recursion/.test(String(error)))
        throw new Refused({ message: words.sandbox.nested });
      failures.push(error as SyntaxError);
    }
  }
  const language = LANGUAGES.find(([, pattern]) => pattern.test(text))?.[0];
  if (language) throw new Refused({ message: words.fill(words.sandbox.foreign, { language }), foreign: true });
  // The reader that got furthest was the right one for this text.
  const { message, loc } = failures.reduce((best, other) =>
    (other.loc?.line ?? 0) > (best.loc?.line ?? 0) ? other : best,
  );
  throw new Refused({
    message: words.fill(words.sandbox.syntax, { error: message.replace(/ \(\d+:\d+\)$/, "") }),
    line: loc?.line,
  });
}
