// Makes a game ready to run: a page whose scripts are all rewritten, and the points that they report.

import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import { Refused } from "../../common/sandbox/refusal";
import { Splicer } from "../../common/sandbox/splice";
import * as words from "../../common/words";
import { addressOf, type Game, isPaste, isScript, PASTE, textOf } from "../game/game";
import { ROOT, type Runnable } from "../runner/protocol";
import { confine, type Resolve } from "./confine";
import { isLibrary, likelyPage, Shelf } from "./gather";
import { keysIn } from "./keys";
import { type Page, readPage } from "./page";
import { parseScript, type Script, treeOf } from "./parse";
import { isFunction } from "./syntax";
import { markAsides, markGiven, markUnused, standInsFor } from "./uses";
import { type Context, type Site, Watcher } from "./watch";

export interface Build {
  runnable: Runnable;
  sites: Site[];
  /** The reader's own, in the order that they were found. */
  scripts: Script[];
  /** The page that was opened, if the game has one. */
  page?: string;
  libraries: string[];
  /** The outside addresses that have not been loaded. */
  wanted: string[];
}

const TYPES: Record<string, string> = {
  css: "text/css",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  json: "application/json",
  xml: "text/xml",
  js: "text/javascript",
};
/** What a paste's page looks like. */
const PLAIN_PAGE = "<style>body{margin:0;font:16px sans-serif}canvas{display:block}</style><body>";

/** The libraries of the latest game, by their text. Reading one takes longer than all of the game's own code. */
let shelved = new Map<string, { blob: Blob; imports: [string, string | undefined][] }>();

function scriptBlob(code: string): Blob {
  return new Blob([code], { type: TYPES.js });
}

function confined(text: string, address: string, resolve: Resolve): string {
  const out = new Splicer(text);
  try {
    fullAncestor(treeOf(text, false), (node, _, ancestors) => confine(node, ancestors, out, address, resolve));
  } catch {
    return text; // The browser will say what is wrong with it.
  }
  return String(out);
}

function isModule({ tree }: Script): boolean {
  let found = false;
  fullAncestor(tree, (node, _, ancestors) => {
    found ||=
      /^(Import|Export\w+)Declaration$|^MetaProperty$/.test(node.type) ||
      (node.type === "AwaitExpression" && !ancestors.some(isFunction));
  });
  return found;
}

class Builder {
  readonly files = new Map<string, Blob>();
  readonly scripts: Script[] = [];
  readonly libraries: string[] = [];
  readonly sources: Record<string, string> = {};
  private readonly queue: { address: string; needed: boolean; inline?: [file: string, text: string] }[] = [];
  private readonly kept: typeof shelved = new Map();

  /** `forgiving` gives stand-ins for imports that are missing. */
  constructor(
    readonly shelf: Shelf,
    readonly context: Context,
    private readonly base: string,
    private readonly forgiving: boolean,
  ) {}

  add(address: string, needed: boolean, inline?: [string, string]): string {
    if (!this.queue.some((each) => each.address === address)) this.queue.push({ address, needed, inline });
    return address;
  }

  async finish(): Promise<void> {
    for (const { address, needed, inline } of this.queue) {
      const [file, text] = inline ?? [this.shelf.pathOf(address) ?? address, await this.shelf.textAt(address)];
      if (!inline && !isScript(file) && address.startsWith(ROOT)) continue;
      if (isLibrary(address, text.trim())) {
        this.addLibrary(address, text);
        continue;
      }
      try {
        this.addOwn(address, parseScript(file, text), inline ? this.base : address);
      } catch (error) {
        if (needed) throw error;
      }
    }
    shelved = this.kept;
  }

  private imported(specifier: string, from: string): string | undefined {
    const found = this.shelf.findImport(specifier, from);
    return found && this.add(found, true);
  }

  private addLibrary(address: string, text: string): void {
    let library = shelved.get(text);
    if (!library?.imports.every(([specifier, found]) => this.imported(specifier, address) === found)) {
      const imports: [string, string | undefined][] = [];
      const resolve = (specifier: string): string => {
        imports.push([specifier, this.imported(specifier, address)]);
        return imports.at(-1)?.[1] ?? specifier;
      };
      library = { blob: scriptBlob(confined(text, address, resolve)), imports };
    }
    this.kept.set(text, library);
    this.files.set(address, library.blob);
    this.libraries.push(this.shelf.pathOf(address) ?? address);
  }

  private addOwn(address: string, script: Script, from: string): void {
    const resolve = (specifier: string, node: AnyNode): string | undefined => {
      const found = this.imported(specifier, from);
      if (found || this.forgiving || this.shelf.wanted.size > 0 || node.type === "ImportExpression") return found;
      throw new Refused({
        message: words.fill(words.sandbox.noImport, { name: specifier }),
        file: script.file,
        line: node.loc?.start.line,
      });
    };
    const out = new Splicer(script.text);
    const watcher = new Watcher(script, out, this.context);
    fullAncestor(script.tree, (node, _, ancestors) => {
      watcher.visit(node, ancestors);
      confine(node, ancestors, out, from, resolve);
    });
    this.files.set(address, scriptBlob(String(out)));
    this.sources[address] = script.file;
    this.scripts.push(script);
    if (/createElement\(.script|require|import\(|ig\.module|getScript/.test(script.text)) {
      for (const mentioned of this.shelf.mentionedIn(script.text)) this.add(mentioned, false);
    }
  }
}

/** Takes the fences off code from Markdown. */
async function pasteOf(game: Game): Promise<string> {
  return (await textOf(game, PASTE)).replace(/^[ \t]*```.*$/gm, "");
}

/** Writes a page for scripts that came without one. It loads those that no other imports. */
async function pageFor(game: Game): Promise<string> {
  const paths = isPaste(game) ? [PASTE] : (game.page ? [game.page] : [...game.files.keys()]).filter(isScript);
  if (paths.length === 0) throw new Refused({ message: words.sandbox.noCode });
  const texts = await Promise.all(paths.map((path) => (path === PASTE ? pasteOf(game) : textOf(game, path))));
  const tags = paths.map((path, n) => {
    const library = isLibrary(addressOf(path), texts[n] ?? "");
    const module = !library && isModule(parseScript(path, texts[n] ?? ""));
    return {
      first: library,
      html: `<script ${module ? "type=module" : ""} ${path === PASTE ? "" : `src="${addressOf(path)}"`}></script>`,
    };
  });
  return (
    PLAIN_PAGE +
    tags
      .sort((a, b) => Number(b.first) - Number(a.first))
      .map(({ html }) => html)
      .join("")
  );
}

function addTags(builder: Builder, { tags, handlers }: Page, file: string, paste?: string): void {
  for (const [n, tag] of tags.entries()) {
    const found =
      tag.src === undefined
        ? builder.add(`${ROOT}$inline/${n}.js`, true, [file, paste ?? tag.text])
        : builder.shelf.find(tag.src);
    // A script that is missing is asked for all the same, so that the run names it.
    tag.point(found ? builder.add(found, true) : /^(https?:)?\/\//.test(tag.src ?? "") ? undefined : tag.src);
  }
  for (const handler of handlers) handler.value = confined(handler.value, ROOT, () => undefined);
}

export async function build(game: Game): Promise<Build> {
  const start = isPaste(game) ? PASTE : (game.page ?? (await likelyPage(game)));
  const file = start && isScript(start) ? undefined : start;
  const given = file === undefined ? "" : file === PASTE ? await pasteOf(game) : await textOf(game, file);
  const hasPage = file === PASTE ? /^\s*(?=<)[\s\S]*<script/i.test(given) : file !== undefined;
  const page = readPage(hasPage ? given : await pageFor(game));
  const own = addressOf(file || "index.html");
  const address =
    page.base && URL.canParse(page.base, own) && !page.base.includes("//") ? new URL(page.base, own).href : own;
  const loose = isPaste(game) || !hasPage;

  const names = [given, ...game.files.keys(), ...game.outside.keys()].join(" ");
  const context = {
    sites: [],
    libraries: /matter|cannon|planck|box2d|ammo|three|p2|rapier/i.test(names),
    flat: !/\bTHREE\b|[Tt]hree(["'@/]|[.\w]*\.js)|[Bb]abylon|webgl/.test(names),
  };
  const builder = new Builder(new Shelf(game, address, page.imports), context, address, loose);
  addTags(builder, page, file ?? PASTE, file === PASTE && !hasPage ? given : undefined);
  await builder.finish();

  const { scripts, libraries, sources, shelf } = builder;
  const sites: Site[] = context.sites;
  const code = scripts.map(({ text }) => text).join("\n");
  // A library defines names of its own, which a stand-in would hide.
  const standIns = loose
    ? standInsFor(sites, libraries.length + shelf.wanted.size > 0 ? [] : scripts, page.ids)
    : undefined;
  markAsides(sites, scripts);
  markGiven(sites, scripts);
  markUnused(sites, scripts, file === PASTE && !hasPage ? "" : given);
  const files = new Map(
    [...game.files].map(([path, blob]) => [
      addressOf(path),
      blob.slice(0, blob.size, TYPES[path.replace(/.*\./, "").toLowerCase()] ?? ""),
    ]),
  );
  const runnable: Runnable = {
    html: page.toHtml(),
    address,
    files: new Map([...files, ...builder.files]),
    sources,
    modules: [
      ...builder.files.keys(),
      ...[...files.keys()].filter((each) => each.endsWith(".json") && /\btype:\s*.json/.test(code)),
    ],
    points: sites.length,
    keys: keysIn(code),
    // Without it, libraries load pictures on the page's own thread, where that can be waited for.
    withheld: code.includes("createImageBitmap") ? [] : ["createImageBitmap"],
    standIns,
  };
  return { runnable, sites, scripts, page: hasPage ? file : undefined, libraries, wanted: [...shelf.wanted] };
}
