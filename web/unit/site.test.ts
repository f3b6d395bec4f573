import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { downloads, SITE } from "../../scripts/lib/site";

test.each(downloads())("$what stays within its budget", ({ bytes, limit }) => {
  expect(bytes).toBeLessThanOrEqual(limit);
});

test.each(["index", "lesson", "inside", "check", "frames"])(
  "%s.html is filled in, and marks its own link alone",
  (name) => {
    const html = readFileSync(join(SITE, `${name}.html`), "utf8");
    expect(html.match(/%[a-z][\w.:-]*%/g)).toBeNull();
    const [masthead] = html.split("</header>");
    const tab = name === "inside" ? "lesson" : name;
    expect(masthead.match(/<a href="\S+" aria-current/g)).toEqual([`<a href="${tab}.html" aria-current`]);
  },
);

test("the notices name the packages in the site, and not the tools that build it", () => {
  const titles = readFileSync(join(SITE, "notices.txt"), "utf8").match(/^\S+(?= \S+\n=+$)/gm);
  // Imported by a page, by a worker, by another package, and by Go.
  const shipped = [
    "uplot",
    "sucrase",
    "@lezer/lr",
    "github.com/ByteArena/box2d",
    "github.com/hajimehoshi/ebiten/v2",
    "golang.org/x/text",
  ];
  expect(titles).toEqual(expect.arrayContaining(shipped));
  // Sucrase needs commander only for its own command.
  for (const name of ["esbuild", "vite", "phaser", "commander"]) expect(titles).not.toContain(name);
  expect(readFileSync(join(SITE, "notices.txt"), "utf8")).toContain("wasm_exec.js");
});

test("every user-select has the prefix that Safari needs", () => {
  const sheets = readdirSync(join(SITE, "assets")).filter((name) => name.endsWith(".css"));
  const css = sheets.map((name) => readFileSync(join(SITE, "assets", name), "utf8")).join();
  expect(css.match(/-webkit-user-select/g)).toHaveLength(css.match(/[;{]user-select/g).length);
});
