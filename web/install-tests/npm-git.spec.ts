// The npm package, from a git URL.

import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "../tests/support/fixtures";
import { codeIn } from "./support/docs";
import { contentsOf, copyOfSite, TARBALL, VERSION } from "./support/release";
import { test } from "./support/repository";

const install = (repository) => codeIn("docs/install.md", "From git", "sh", { "/path/to/steplab": repository.path });

/** Fills a folder with links to every program on the path but Go, which may share its own folder with npm. */
function pathWithoutGo(folder: string): string {
  mkdirSync(folder);
  const taken = new Set(["go"]);
  for (const source of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(source).filter((program) => !taken.has(program))) {
      symlinkSync(join(source, name), join(folder, name));
      taken.add(name);
    }
  }
  return folder;
}

test("it has the tarball's files, byte for byte, and brings no other package", async ({ outside, repository }) => {
  outside.write({ "package.json": "{}" });
  await outside.shell(install(repository));
  await outside.run("tar", ["xzf", TARBALL]);
  expect(contentsOf(outside.at("node_modules/steplab"))).toEqual(contentsOf(outside.at("package")));

  const { packages } = JSON.parse(readFileSync(outside.at("package-lock.json"), "utf8"));
  expect(Object.keys(packages)).toEqual(["", "node_modules/steplab"]);
  expect(packages["node_modules/steplab"].version).toBe(VERSION);
  const use =
    'import { define } from "steplab"; import vite from "steplab/vite"; console.log(define.name, vite().name)';
  expect(await outside.run("node", ["--input-type=module", "--eval", use])).toBe("define steplab");
  await outside.run(outside.at("node_modules/.bin/steplab-copy"), ["public"]);
  expect(contentsOf(outside.at("public"))).toEqual(copyOfSite());
});

test("without Go, it names Go and the tarball", async ({ outside, repository }) => {
  outside.write({ "package.json": "{}" });
  const installing = outside.shell(install(repository), { PATH: pathWithoutGo(outside.at("bin")) });
  await expect(installing).rejects.toThrow(/Steplab needs:.*Go 1\.\d+ or later.*\.tgz, needs no Go/s);
  expect(existsSync(outside.at("node_modules/steplab"))).toBe(false);
});
