// A page writes %section.key% for a label. It gets the English, marked for translatePage in web/src/common/language.ts.

import catalogue from "../../internal/core/words/en.json";
import { escapeHtml } from "../../web/src/common/dom";

/** In the catalogue, **two stars** mark bold text and `backticks` code. */
function label(id: string): string {
  const [section = "", key = ""] = id.split(".");
  const text = (catalogue as Record<string, Record<string, string>>)[section]?.[key];
  if (!text) throw new Error(`The catalogue has no ${id}`);
  return escapeHtml(text)
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
    .replace(/`(.+?)`/g, "<code>$1</code>");
}

export function fillLabels(html: string): string {
  return html
    .replace(/([\w-]+)="%([a-z]+\.\w+)%"/g, (_, name, id) => `${name}="${label(id)}" data-words="${id} ${name}"`)
    .replace(
      /<(\w+)([^<>]*)>%([a-z]+\.\w+)%(?=<\/\1>)/g,
      (_, tag, rest, id) => `<${tag}${rest} data-words="${id}">${label(id)}`,
    )
    .replace(/%([a-z]+\.\w+)%/g, (_, id) => `<span data-words="${id}">${label(id)}</span>`);
}
