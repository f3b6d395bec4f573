// Builds the peers in bench/, and serves them beside the site.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "@playwright/test";
import { buildSync } from "esbuild";
import type { Drawing } from "../../bench/pages/planck/drawing";
import { launch, serveExtraPages } from "./bench-browser";
import { buildProgram } from "./programs";
import { run, wasmExecPath } from "./shell";
import { SITE } from "./site";
import { type StaticServer, serveFolder } from "./static-server";

export interface Size {
  width: number;
  height: number;
}

const PAGES = { go: "bench/pages/go.ts", planck: "bench/pages/planck/main.ts" };

export class Stage {
  private constructor(
    readonly browser: Browser,
    readonly site: StaticServer,
    private readonly peers: StaticServer,
    private readonly folder: string,
    readonly drawings: Record<string, Drawing>,
  ) {}

  static async build(): Promise<Stage> {
    const folder = mkdtempSync(join(tmpdir(), "steplab-bench-"));
    const alias = { "go-wasm-exec": wasmExecPath() };
    buildSync({ entryPoints: PAGES, outdir: folder, bundle: true, minify: true, format: "iife", alias });
    for (const page of Object.keys(PAGES)) {
      writeFileSync(join(folder, `${page}.html`), `<!doctype html><script src="${page}.js" defer></script><body>`);
    }
    const drawings = run("go", ["run", "./bench/scene"]);
    writeFileSync(join(folder, "scenes.json"), drawings);
    const site = await serveFolder(SITE);
    serveExtraPages(site);
    return new Stage(await launch(), site, await serveFolder(folder), folder, JSON.parse(drawings));
  }

  /** Builds the minimal Ebitengine program as the site's are built, and returns the address of its page. */
  ebitenginePeer({ width, height }: Size): string {
    const { name } = buildProgram("bench-ebitengine", "./bench/ebitengine", this.folder);
    return `${this.peers.url}go.html?program=${name}&width=${width}&height=${height}`;
  }

  planckPeer(scene: string, { width, height }: Size, pictureHeight: number): string {
    return `${this.peers.url}planck.html?scene=${scene}&width=${width}&height=${height}&picture=${pictureHeight}`;
  }

  /** Returns the address of a light figure with one lane. */
  figure(scene: string): string {
    return `${this.site.url}embed.html?scene=${scene}&loop=fixed`;
  }

  async close(): Promise<void> {
    await Promise.all([this.browser.close(), this.site.close(), this.peers.close()]);
    rmSync(this.folder, { recursive: true });
  }
}
