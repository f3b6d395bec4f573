// The code of docs/install.md, in the real tools.

import { symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "../tests/support/fixtures";
import { figure, runs, statusOf } from "../tests/support/host";
import { codeIn } from "./support/docs";
import { test } from "./support/outside";
import { tool, withServer } from "./support/release";

const recipe = (heading: string, language: string) => codeIn("docs/install.md", heading, language);

test("Eleventy builds a post whose figure runs, at the top of a site or under a path", async ({ page, outside }) => {
  outside.write({
    "package.json": "{}",
    "eleventy.config.mjs": recipe("Eleventy", "js"),
    "_includes/page.html": recipe("Eleventy", "html"),
    "posts/spiral.md": recipe("Markdown site generators", "markdown"),
  });
  await outside.shell(recipe("Eleventy", "sh"));
  for (const prefix of ["/", "/blog/"]) {
    await outside.run(outside.at("node_modules/.bin/eleventy"), [`--pathprefix=${prefix}`]);
    await withServer(outside.at("_site"), prefix, async (url) => {
      await page.goto(`${url}posts/spiral/index.html`);
      await runs(page);
      await expect(figure(page).frameLocator("iframe").getByRole("slider", { name: "Frame lag" })).toBeVisible();
      // Markdown has neither wrapped the element in a paragraph, nor put the next one inside it.
      await expect(page.locator("main > step-lab + p")).toHaveText("The left lane never recovers.");
    });
  }
});

test("the React component type-checks, follows its prop, and captions each lane", async ({ page, outside }) => {
  const compilerOptions = { strict: true, noEmit: true, jsx: "react-jsx", module: "preserve", types: [] };
  outside.write({
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["main.tsx"] }),
    "vite.config.js": recipe("A bundler", "js"),
    "Spiral.tsx": recipe("React", "tsx"),
    "index.html": '<!doctype html><title>App</title><main></main><script type="module" src="/main.tsx"></script>',
    "main.tsx": `
      import { createRoot } from "react-dom/client";
      import { Spiral } from "./Spiral";

      const root = createRoot(document.querySelector("main")!);
      root.render(<Spiral lag={0} />);
      addEventListener("slow", () => root.render(<Spiral lag={30} />));`,
  });
  await outside.shell(recipe("A bundler", "sh"));
  await outside.run("npm", ["install", "react@19", "react-dom@19", "@types/react@19", "@types/react-dom@19"]);
  symlinkSync(resolve("node_modules/vite"), outside.at("node_modules/vite"));
  await outside.run(tool("tsc"), []);
  await outside.run(tool("vite"), ["build"]);

  await page.addInitScript(() => {
    window.latest = [];
    addEventListener("steplab-verdict", ({ detail }) => {
      window.latest[detail.lane] = detail;
    });
  });
  await withServer(outside.at("dist"), "/", async (url) => {
    await page.goto(url);
    await runs(page);
    await page.evaluate(() => dispatchEvent(new Event("slow")));
    await expect.poll(async () => (await statusOf(page)).settings).toContain("lag=30");
    await page.waitForFunction(() => window.latest.map(({ verdict }) => verdict).join() === "spiral,slow");
    const [a, b] = await page.evaluate(() => window.latest.map(({ caption }) => caption));
    expect(a).not.toBe(b);
    await expect(page.locator("figcaption p")).toHaveText([`A: ${a}`, `B: ${b}`]);
  });
});
