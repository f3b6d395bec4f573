// steplab/vite: serves the package's site in development, and adds it to a build.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const SITE = fileURLToPath(new URL("site", import.meta.url));
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain",
};

export interface Options {
  /** The folder under the app's base that holds the site. The default is `steplab`. */
  folder?: string;
}

export default function steplab({ folder = "steplab" }: Options = {}): Plugin {
  const prefix = folder.replace(/^\/+|\/+$/g, "");
  const files = new Map(
    readdirSync(SITE, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(SITE, name)).isFile())
      .map((name) => [`${prefix}/${name.replaceAll(sep, "/")}`, join(SITE, name)]),
  );
  return {
    name: "steplab",
    configureServer({ config, middlewares }) {
      middlewares.use((request, response, next) => {
        const [path = ""] = (request.url ?? "").split("?");
        const file = path.startsWith(config.base) && files.get(path.slice(config.base.length));
        if (!file) return next();
        response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" });
        response.end(readFileSync(file));
      });
    },
    generateBundle() {
      // Vite before 6 has no environments.
      if (this.environment?.config.consumer === "server") return;
      for (const [fileName, file] of files) this.emitFile({ type: "asset", fileName, source: readFileSync(file) });
    },
  };
}
