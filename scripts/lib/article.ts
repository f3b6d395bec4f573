import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SITE } from "./site";
import { type StaticServer, serveFolder } from "./static-server";

/** Serves examples/article as it would be published, with the site in its folder. */
export async function serveArticle(): Promise<StaticServer> {
  const folder = mkdtempSync(join(tmpdir(), "steplab-article-"));
  cpSync("examples/article", folder, { recursive: true });
  cpSync(SITE, join(folder, "steplab"), { recursive: true });
  const server = await serveFolder(folder);
  const { close } = server;
  return Object.assign(server, { close: () => close().finally(() => rmSync(folder, { recursive: true })) });
}
