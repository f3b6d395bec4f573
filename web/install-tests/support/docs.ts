import { readFileSync } from "node:fs";
import { TARBALL } from "./release";

/**
 * Returns the first block of code in a language under a heading of a page. The tarball's path is filled in, and
 * so is each key of `values`.
 */
export function codeIn(page: string, heading: string, language: string, values: Record<string, string> = {}): string {
  const sections = readFileSync(page, "utf8").split(/^##+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  const code = section?.split(`\`\`\`${language}\n`)[1]?.split("```")[0];
  if (!code) throw new Error(`${page} has no ${language} under "${heading}"`);
  return Object.entries(values)
    .reduce((text, [name, value]) => text.replaceAll(name, value), code)
    .replace(/path\/to\/steplab-\S+\.tgz/, JSON.stringify(TARBALL));
}
