import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { siteFile } from "../../scripts/lib/site";
import { expect, SITE, test } from "./support/fixtures";

test("downloads stay within their budgets", () => {
  expect(siteFile("light-").length).toBeLessThanOrEqual(1_500_000);
  expect(siteFile("full-").length).toBeLessThanOrEqual(3_900_000);
  expect(gzipSync(siteFile("steplab.js")).length).toBeLessThanOrEqual(8000);
});

test("the site carries the licence of everything in it", () => {
  const notices = readFileSync(join(SITE, "notices.txt"), "utf8");
  for (const part of [
    "ByteArena/box2d",
    "hajimehoshi/ebiten",
    "uplot",
    "quickjs",
    "@lezer/lr",
    "sucrase",
    "wasm_exec.js",
  ])
    expect(notices).toContain(part);
});

test("every user-select has the prefix that Safari needs", () => {
  const sheets = readdirSync(join(SITE, "assets")).filter((name) => name.endsWith(".css"));
  const css = sheets.map((name) => readFileSync(join(SITE, "assets", name), "utf8")).join();
  expect(css.match(/-webkit-user-select/g)).toHaveLength(css.match(/[;{]user-select/g).length);
});
