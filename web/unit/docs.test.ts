import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const pagesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => join(folder, name));

function anchorsOf(page) {
  const headings = readFileSync(page, "utf8").match(/(?<=^#+ ).*/gm);
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function deadLinks(page, text) {
  return [...text.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)]
    .filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    })
    .map(([link]) => link);
}

test.each([".", "docs", "contributing"].flatMap(pagesIn))("the links in %s lead somewhere", (page) => {
  expect(deadLinks(page, readFileSync(page, "utf8"))).toEqual([]);
});

test("a missing page or heading is found", () => {
  expect(deadLinks("docs/lab.md", "[a](gone.md) [b](#nowhere) [c](check.md#devices)")).toHaveLength(2);
});
