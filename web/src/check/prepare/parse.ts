// Turns a script into plain JavaScript and its tree, with every line where it was.

import { type Comment, type Program, parse } from "acorn";
import { transform } from "sucrase";
import { Refused } from "../../common/sandbox/refusal";
import * as words from "../../common/words";

export interface Script {
  /** The path that the reader knows it by. It is empty for a paste. */
  file: string;
  text: string;
  tree: Program;
  /** Set if types were taken out, which moves things along their lines. */
  typed: boolean;
  /** The lines that have a comment which accepts their finding. */
  accepted: number[];
}

/** Text with any of these is JavaScript with a mistake in it, whatever else it says. */
const JAVASCRIPT =
  /\b(requestAnimationFrame|set(Interval|Timeout)|addEventListener)\s*\(|\b(document|window|console|performance)\.[a-z]|\bfunction\b[^\n]*\{|\b(const|let) (?!mut\b)\w+ = .*(=>|\bnew |;\s*$)|===/m;

/** These are tried in this order. */
const LANGUAGES: [string, RegExp][] = [
  [
    "C#",
    /^\s*using (System|UnityEngine|Microsoft)|\bTime\.\w*[dD]eltaTime|\bvoid \w*Update\(|\bStopwatch(\.StartNew| \w+ =)|\bGameTime \w/m,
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

function languageOf(text: string): string | undefined {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"[^"\n]*"/g, "");
  const language = LANGUAGES.find(([, pattern]) => pattern.test(code))?.[0];
  // Rust has let and const too.
  return language === "Rust" && /\bfn \w+ ?[(<]/.test(code) ? language : JAVASCRIPT.test(code) ? undefined : language;
}

/** A library needs no line numbers, and is read faster without. */
export function treeOf(text: string, locations = true, onComment?: Comment[]): Program {
  return parse(text, {
    ecmaVersion: "latest",
    locations,
    onComment,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: !locations,
  });
}

function withoutTypes(text: string, jsx: boolean): string {
  const transforms = jsx ? (["typescript", "jsx"] as const) : (["typescript"] as const);
  return transform(text, { transforms: [...transforms], disableESTransforms: true, production: true }).code;
}

export function parseScript(file: string, source: string): Script {
  const failures: { message: string; loc?: { line: number } }[] = [];
  for (const plain of [() => source, () => withoutTypes(source, false), () => withoutTypes(source, true)]) {
    try {
      const [text, comments] = [plain(), [] as Comment[]];
      const tree = treeOf(text, true, comments);
      const accepted = comments.flatMap(
        ({ value, loc }) => (/\bsteplab-accept\b/.test(value) && loc?.start.line) || [],
      );
      return { file, text, tree, typed: failures.length > 0, accepted };
    } catch (error) {
      if (error instanceof RangeError || /stack space|recursion/.test(String(error)))
        throw new Refused({ message: words.sandbox.nested, file });
      failures.push(error as SyntaxError);
    }
  }
  const language = languageOf(source);
  if (language) throw new Refused({ message: words.fill(words.sandbox.foreign, { language }), foreign: true });
  // The reader that got furthest was the right one for this text.
  const { message, loc } = failures.reduce((best, other) =>
    (other.loc?.line ?? 0) > (best.loc?.line ?? 0) ? other : best,
  );
  throw new Refused({
    message: words.fill(words.sandbox.syntax, { error: message.replace(/ \(\d+:\d+\)$/, "") }),
    file,
    line: loc?.line,
  });
}
