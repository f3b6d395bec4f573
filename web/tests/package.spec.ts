// What `make dist` and the repository give to somebody who has no checkout.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { createServer } from "vite";
import { serveFolder } from "../../scripts/lib/static-server";
import { expect, open, status } from "./support/fixtures";
import { runs, statusOf } from "./support/host";
import { test } from "./support/outside";

const DIST = resolve(process.env.STEPLAB_DIST ?? "dist");
const REPOSITORY = pathToFileURL(resolve(".")).href;
const MODULE = "github.com/steplab/steplab";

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

async function withServer(folder: string, prefix: string, use: (url: string) => Promise<void>): Promise<void> {
  const server = await serveFolder(folder, prefix);
  await use(server.url).finally(server.close);
}

test("the zip runs on a plain static server", async ({ page, outside }) => {
  outside.write(unzipSync(readFileSync(join(DIST, "steplab-site.zip"))));
  expect(readdirSync(outside.path)).toEqual(expect.arrayContaining(["notices.txt", "steplab.js", "embed.html"]));
  await withServer(outside.path, "/any/where/", async (url) => {
    await open(page, url);
    expect((await status(page)).lanes).toHaveLength(2);
    await page.goto(`${url}lesson.html`);
    expect((await statusOf(page)).lanes).not.toEqual([]);
  });
});

test("the tarball type-checks and runs in a Vite app, built and in development", async ({ page, outside }) => {
  const tool = (name: string) => resolve("node_modules/.bin", name);
  const inApp = (...names: string[]) => join(outside.path, ...names);
  outside.write(APP);
  await outside.run("npm", ["install", "--offline", "--no-audit", join(DIST, "steplab-0.1.0.tgz")]);
  expect(readdirSync(inApp("node_modules/steplab"))).toEqual(expect.arrayContaining(["LICENSE", "notices.txt"]));
  // The app borrows the checkout's Vite, so that the test needs no network.
  symlinkSync(resolve("node_modules/vite"), inApp("node_modules/vite"));

  await outside.run(tool("tsc"), []);
  await outside.run(tool("tsc"), ["--ignoreConfig", "--noEmit", "--skipLibCheck", "vite.config.ts"]);
  await outside.run(tool("vite"), ["build"]);
  await withServer(inApp("dist"), "/app/", async (url) => {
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
  await outside.run(inApp("node_modules/.bin/steplab-copy"), ["public/steplab"]);
  expect(readdirSync(inApp("public/steplab"))).toEqual(readdirSync(inApp("dist/steplab")));
});

test.describe("the latest commit", () => {
  test.skip(!existsSync(".git"), "This copy of the source is not a git repository.");

  test("runs from a fresh clone with make run", async ({ page, outside }) => {
    test.setTimeout(900_000);
    await outside.run("git", ["clone", "--quiet", REPOSITORY, "."]);
    // In a process group of its own, so that the server can be stopped along with make.
    const make = spawn("make", ["run", "PORT=0"], {
      cwd: outside.path,
      detached: true,
      env: { ...process.env, MAKEFLAGS: "", npm_config_prefer_offline: "true" },
    });
    const closed = once(make, "close");
    try {
      const url = await new Promise<string>((found, failed) => {
        let output = "";
        const read = (chunk: Buffer) => {
          output += chunk;
          const address = /Steplab is at (\S+)\n/.exec(output);
          if (address) found(address[1]);
        };
        make.stdout.on("data", read);
        make.stderr.on("data", read);
        closed.then(() => failed(new Error(`make run ended:\n${output}`)), failed);
      });
      await open(page, url);
      expect((await status(page)).lanes).toHaveLength(2);
      expect(await outside.run("git", ["status", "--short"])).toBe("");
    } finally {
      if (make.exitCode === null) process.kill(-make.pid);
      await closed;
    }
  });

  test("gives timestep to another module, through git, with nothing else to download", async ({ outside }) => {
    outside.write({
      "game/go.mod": "module example.org/game\n",
      "game/main.go": `package main

import (
	"fmt"
	"time"

	"${MODULE}/timestep"
)

func main() {
	acc, _ := timestep.New(timestep.Config{Step: timestep.Every(20 * time.Millisecond)})
	acc.Advance(7 * time.Millisecond)
	frame := acc.Advance(48 * time.Millisecond)
	fmt.Println(frame.Steps, frame.Alpha)
}
`,
    });
    // Go wants a commit on a branch, with its history, and this checkout may be shallow or detached.
    await outside.run("git", ["clone", "--quiet", REPOSITORY, "steplab.git"]);
    const git = (...args) => outside.run("git", ["-C", "steplab.git", ...args]);
    rmSync(join(outside.path, "steplab.git/.git"), { recursive: true });
    await git("init", "--quiet");
    await git("add", ".");
    await git("-c", "user.name=Steplab", "-c", "user.email=", "-c", "commit.gpgsign=false", "commit", "-qm", "Release");
    const commit = await git("rev-parse", "HEAD");
    // Git takes the module's address to the local repository, and Go may fetch nothing else. The module cache is
    // empty, so the Go in use is named: it may itself have come from the usual cache.
    const go = join(await outside.run("go", ["-C", resolve("."), "env", "GOROOT"]), "bin/go");
    const env = {
      GOPROXY: "off",
      GOPRIVATE: MODULE,
      GONOPROXY: MODULE,
      GOSUMDB: "off",
      GOTOOLCHAIN: "local",
      GOFLAGS: "-modcacherw",
      GOMODCACHE: join(outside.path, "modules"),
      GIT_ALLOW_PROTOCOL: "file",
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: `url.${pathToFileURL(join(outside.path, "steplab.git"))}.insteadOf`,
      GIT_CONFIG_VALUE_0: `https://${MODULE}`,
    };
    await outside.run(go, ["-C", "game", "get", `${MODULE}/timestep@${commit}`], env);
    expect(await outside.run(go, ["-C", "game", "run", "."], env)).toBe("2 0.75");
  });
});
