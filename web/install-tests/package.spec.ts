// What `make pack` and `make install` give to somebody who has no checkout.

import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { createServer } from "vite";
import { expect } from "../tests/support/fixtures";
import { runs, statusOf } from "../tests/support/host";
import { test } from "./support/outside";
import { contentsOf, copyOfSite, DIST, labRuns, RECORD, TARBALL, tool, VERSION, withServer } from "./support/release";

const APP = {
  "package.json": JSON.stringify({ private: true, type: "module" }),
  "tsconfig.json": JSON.stringify({
    compilerOptions: { strict: true, noEmit: true, module: "nodenext", lib: ["es2022", "dom"], types: [] },
    files: ["main.ts"],
  }),
  "vite.config.ts": `
    import steplab from "steplab/vite";
    import type { UserConfig } from "vite";
    export default { base: "/app/", plugins: [steplab()] } satisfies UserConfig;`,
  "index.html": '<!doctype html><title>App</title><script type="module" src="/main.ts"></script>',
  "main.ts": `
    import { define, type Health, type Status, type Verdict } from "steplab";

    define({ base: "/app/steplab" });
    const figure = document.createElement("step-lab");
    figure.setAttribute("scene", "bounce");
    figure.addEventListener("steplab-ready", async () => {
      const status: Status = await figure.status();
      document.title = status.scene;
    });
    document.addEventListener("steplab-verdict", ({ detail }) => detail.verdict satisfies Verdict);
    document.addEventListener("steplab-health", ({ detail }) => detail.health satisfies Health);
    // @ts-expect-error: a change has no verdict
    figure.addEventListener("steplab-change", ({ detail }) => detail.verdict);
    document.body.append(figure);`,
};

test("the zip runs on a plain static server", async ({ page, outside }) => {
  outside.write(unzipSync(readFileSync(join(DIST, "steplab-site.zip"))));
  expect(readdirSync(outside.path)).toEqual(expect.arrayContaining(["notices.txt", "steplab.js", "embed.html"]));
  await withServer(outside.path, "/any/where/", async (url) => {
    await labRuns(page, url);
    await page.goto(`${url}lesson.html`);
    expect((await statusOf(page)).lanes).not.toEqual([]);
  });
});

test("the tarball type-checks and runs in a Vite app, built and in development", async ({ page, outside }) => {
  outside.write(APP);
  await outside.run("npm", ["install", "--offline", TARBALL]);
  expect(readdirSync(outside.at("node_modules/steplab"))).toEqual(expect.arrayContaining(["LICENSE", "notices.txt"]));
  // The app borrows the checkout's Vite, so that the test needs no network.
  symlinkSync(resolve("node_modules/vite"), outside.at("node_modules/vite"));

  await outside.run(tool("tsc"), []);
  await outside.run(tool("tsc"), ["--ignoreConfig", "--noEmit", "--skipLibCheck", "vite.config.ts"]);
  await outside.run(tool("vite"), ["build"]);
  await withServer(outside.at("dist"), "/app/", async (url) => {
    await page.goto(url);
    await expect(page).toHaveTitle("bounce");
    await runs(page);
  });

  const development = await createServer({ root: outside.path, logLevel: "error", server: { host: "127.0.0.1" } });
  try {
    await development.listen();
    await page.goto(development.resolvedUrls.local[0]);
    await expect(page).toHaveTitle("bounce");
  } finally {
    await development.close();
  }

  const onServer = 'import { define } from "steplab"; console.log(typeof define())';
  expect(await outside.run("node", ["--input-type=module", "--eval", onServer])).toBe("undefined");
  const copy = (...more) => outside.run(outside.at("node_modules/.bin/steplab-copy"), ["public/steplab", ...more]);
  await copy();
  expect(readdirSync(outside.at("public/steplab"))).toEqual([RECORD, ...readdirSync(outside.at("dist/steplab"))]);
  // A newer package replaces the files of an older one, but not the app's own.
  outside.write({ "node_modules/steplab/site/embed.html": "newer", "public/steplab/index.html": "mine" });
  await expect(copy()).rejects.toThrow(/own work: public.steplab.index.html\. .*--force/);
  expect(readFileSync(outside.at("public/steplab/index.html"), "utf8")).toBe("mine");
  await copy("--force");
  expect(readFileSync(outside.at("public/steplab/embed.html"), "utf8")).toBe("newer");
});

test("the tarball installs alone, and every link in its README and docs has its file", async ({ outside }) => {
  outside.write({ "package.json": "{}" });
  await outside.run("npm", ["install", "--offline", TARBALL]);
  expect(readdirSync(outside.at("node_modules")).filter((name) => !name.startsWith("."))).toEqual(["steplab"]);

  const folder = outside.at("node_modules/steplab");
  const targets = Object.keys(contentsOf(folder))
    .filter((name) => name.endsWith(".md"))
    .flatMap((name) =>
      [...readFileSync(join(folder, name), "utf8").matchAll(/\]\((?!https?:)([^)#\s]+)[^)]*\)/g)].map(([, link]) =>
        join(dirname(name), link),
      ),
    );
  expect(targets).toEqual(expect.arrayContaining(["docs/embedding.md", "docs/settings.md", "docs/timing.svg"]));
  expect(targets.filter((target) => !existsSync(join(folder, target)))).toEqual([]);
});

test("make install gives one file that serves the lab and writes the site", async ({ page, outside }) => {
  // Other tests are using the build, so make is told that it is up to date.
  const install = (prefix: string, env = {}) =>
    outside.run("make", ["-C", resolve("."), "-o", "pack", "install", `PREFIX=${prefix}`], env);
  await install(outside.at("my tools"));
  expect(Object.keys(contentsOf(outside.path))).toEqual(["my tools/bin/steplab"]);

  const steplab = outside.at("my tools/bin/steplab");
  const noTools = { PATH: "" };
  expect(await outside.run(steplab, ["--version"], noTools)).toBe(`steplab ${VERSION}`);
  await labRuns(page, await outside.serve(steplab, ["serve", "--port", "0"], noTools));
  await outside.run(steplab, ["site", "--out", "blog/steplab"], noTools);
  expect(contentsOf(outside.at("blog/steplab"))).toEqual(copyOfSite());

  expect(await install("~/my tools", { HOME: outside.path })).toContain(`Installed ${steplab}`);
  await expect(install(steplab)).rejects.toThrow("Choose another folder with make install PREFIX=DIR");
});

test("a release's tag has to name the version", async ({ outside }) => {
  outside.write({ "package.json": '{ "type": "module", "version": "1.2.3" }' });
  const check = (tag: string) => outside.run(resolve("scripts/check-tag"), [tag]);
  expect(await check("v1.2.3")).toBe("");
  await expect(check("v1.2.30")).rejects.toThrow("The tag is v1.2.30, but package.json has 1.2.3");
});
