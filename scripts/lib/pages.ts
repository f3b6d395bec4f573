// A page writes %part:NAME% for a file in web/pages/parts, and %section.key% for a label. That gets the English,
// marked for translatePage in web/src/common/language.ts.

import { readFileSync } from "node:fs";
import catalogue from "../../internal/core/words/en.json";
import { escapeHtml } from "../../web/src/common/dom";

/** In the catalogue, **two stars** mark bold text and `backticks` code. */
function label(id: string): string {
  const [section = "", ...key] = id.split(".");
  const text = (catalogue as Record<string, Record<string, string>>)[section]?.[key.join(".")];
  if (!text) throw new Error(`The catalogue has no ${id}`);
  return escapeHtml(text)
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
    .replace(/`(.+?)`/g, "<code>$1</code>");
}

/** `entry` names the page's script and style sheet. */
export function fillParts(file: string, entry: string): string {
  // Both parts of the lesson are under one link.
  const tab = entry === "lesson" ? "lesson.html" : file;
  return readFileSync(`web/pages/${file}`, "utf8")
    .replace(/%part:([\w-]+)%/g, (_, name) => readFileSync(`web/pages/parts/${name}.html`, "utf8"))
    .replaceAll("%entry%", entry)
    .replace(new RegExp(`(<nav.*?<a href="${tab}")`, "s"), '$1 aria-current="page"');
}

export function fillLabels(html: string): string {
  return html
    .replace(/([\w-]+)="%([a-z]+\.[\w.]+)%"/g, (_, name, id) => `${name}="${label(id)}" data-words="${id} ${name}"`)
    .replace(
      /<(\w+)([^<>]*)>%([a-z]+\.[\w.]+)%(?=<\/\1>)/g,
      (_, tag, rest, id) => `<${tag}${rest} data-words="${id}">${label(id)}`,
    )
    .replace(/%([a-z]+\.[\w.]+)%/g, (_, id) => `<span data-words="${id}">${label(id)}</span>`);
}
