import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const LINK_OUT_OF_DOCS = /!?\[([^\]]*)\]\(\.\.\/([^)#]*)[^)]*\)/g;

/** The package has no source, so a link to some becomes the file's name. */
function withoutLinksOut(markdown: string): string {
  return markdown.replace(LINK_OUT_OF_DOCS, "$1 (`$2` in Steplab's repository)");
}

/** Copies all the docs, since the pages that the package's README names link to the others. */
export function copyDocs(folder: string): void {
  cpSync("docs", folder, { recursive: true });
  for (const name of readdirSync(folder).filter((page) => page.endsWith(".md"))) {
    const path = join(folder, name);
    writeFileSync(path, withoutLinksOut(readFileSync(path, "utf8")));
  }
}
