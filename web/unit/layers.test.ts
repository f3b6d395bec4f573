import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** From the bottom up. A file may import its own folder, and the layers below its own. */
const LAYERS = [["common"], ["element"], ["lab", "embed", "lesson", "check", "frames", "watch.ts"], ["globals.d.ts"]];

const folderOf = (path) => path.split("/")[0];
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

function faultsIn(path, source) {
  if (layerOf(path) < 0) return [`${path} is in no layer`];
  return [...source.matchAll(/(?:from|import)\s*\(?"(\.[^"]+)"/g)]
    .map(([, relative]) => posix.join(posix.dirname(path), relative))
    .filter((used) => folderOf(used) !== folderOf(path) && layerOf(used) >= layerOf(path))
    .map((used) => `${path} imports ${used}`);
}

test("imports run one way, and no page imports another", () => {
  const files = readdirSync("web/src", { recursive: true }).filter((path) => path.endsWith(".ts"));
  expect(files).toContain("lab/main.ts");
  expect(files.flatMap((path) => faultsIn(path, readFileSync(`web/src/${path}`, "utf8")))).toEqual([]);
});

test.each([
  ["lab/a.ts", 'import { x } from "../frames/b";', 1],
  ["lab/a.ts", 'import "../frames/b";', 1],
  ["common/figure/a.ts", 'import type { X } from "../../element/b";', 1],
  ["element/a.ts", 'const later = import("../embed/b");', 1],
  ["share/a.ts", "", 1],
  ["lab/share/a.ts", 'import { x } from "../b"; import "../../element/c"; import "../../../styles/d.css";', 0],
])("the rule itself: %s with %s", (path, source, faults) => {
  expect(faultsIn(path, source)).toHaveLength(faults);
});
