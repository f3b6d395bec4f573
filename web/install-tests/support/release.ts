import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { shortHash } from "../../../scripts/lib/shell";
import { serveFolder } from "../../../scripts/lib/static-server";
import { expect, open, SITE, status } from "../../tests/support/fixtures";

export const VERSION: string = JSON.parse(readFileSync("package.json", "utf8")).version;
export const DIST = resolve(process.env.STEPLAB_DIST ?? "dist");
export const TARBALL = join(DIST, `steplab-${VERSION}.tgz`);

/** Returns the path of one of the checkout's npm tools. */
export const tool = (name: string) => resolve("node_modules/.bin", name);

/** Returns a hash of each file under a folder, by its name. */
export function contentsOf(folder: string): Record<string, string> {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, shortHash(readFileSync(join(folder, name)))]),
  );
}

export async function withServer(folder: string, prefix: string, use: (url: string) => Promise<void>): Promise<void> {
  const server = await serveFolder(folder, prefix);
  await use(server.url).finally(server.close);
}

export async function labRuns(page: Page, url: string): Promise<void> {
  await open(page, url);
  expect((await status(page)).lanes).toHaveLength(2);
  // A lab that is left running takes the cores from the rest of the test.
  await page.goto("about:blank");
}

/** The file in which `steplab site` and `steplab-copy` note what they wrote. */
export const RECORD = ".steplab-files";

export const copyOfSite = () => ({ ...contentsOf(SITE), [RECORD]: expect.anything() });
