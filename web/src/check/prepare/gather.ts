// Finds the scripts that a game loads, and which of them are libraries.

import { addressOf, type Game, isPage, isScript, textOf } from "../game/game";
import { ROOT } from "../runner/protocol";

const KNOWN =
  /(^|[/@])(phaser|pixi|three|p5(play)?|matter|howler|jquery|babylon|kaboom|kaplay|cannon|planck|box2d\w*|ammo|gsap|tween(max|lite)?|easeljs|createjs|preloadjs|soundjs|lodash|underscore|stats|fpsmeter|hammer|dat\.gui|lil-gui|gl-matrix|modernizr|bootstrap|react|vue|tone|socket\.io|require|melonjs|crafty|excalibur|playcanvas|orbitcontrols)\b[^/]*$/i;
const FOREIGN = /(^|\/)((node_modules|bower_components|vendors?|third.?party)\/|lib(s|raries)?\/.*\.min\.js$)/i;
/** A shorter file with a library's name may be the game's own. */
const LIBRARY_BYTES = 15_000;
/** No one writes a script this long. */
const BUNDLE_BYTES = 1e6;

/** A library gets guards in its loops, but is not watched. That would be slow, and the reader cannot fix it. */
export function isLibrary(address: string, text: string): boolean {
  const path = address.replace(ROOT, "");
  const hasBanner = text.length > 50_000 && /\/\*!|@license/.test(text.slice(0, 1000));
  const isKnown = KNOWN.test(path) && (text.length > LIBRARY_BYTES || /\.min\.js$|(lib|vendor)s?\//.test(path));
  return !address.startsWith(ROOT) || FOREIGN.test(path) || isKnown || hasBanner || text.length > BUNDLE_BYTES;
}

/** Returns the page that a game most likely starts from, if it has one. A page that only links to it has no script. */
export async function likelyPage(game: Game): Promise<string | undefined> {
  const scored = [...game.files.keys()].filter(isPage).map(async (path) => {
    const score =
      Number(/<script/i.test(await textOf(game, path))) * 100 +
      Number(/(^|\/)index\./i.test(path)) * 1.5 -
      path.split("/").length;
    return [path, score] as const;
  });
  return (await Promise.all(scored)).sort((a, b) => b[1] - a[1])[0]?.[0];
}

export class Shelf {
  /** The outside addresses that the game names, and that have not been loaded. */
  readonly wanted = new Set<string>();
  private readonly paths = new Map<string, string>();

  constructor(
    private readonly game: Game,
    private readonly base: string,
    private readonly imports: Record<string, string>,
  ) {
    for (const path of game.files.keys()) this.paths.set(addressOf(path).toLowerCase(), path);
  }

  /** Returns the path of one of the game's own files. */
  pathOf(address: string): string | undefined {
    return this.paths.get(address.toLowerCase());
  }

  textAt(address: string): Promise<string> {
    return this.game.outside.get(address)?.text() ?? textOf(this.game, this.pathOf(address) ?? address);
  }

  /** Returns the address of the script that a page or a module names, or undefined if it is not at hand. */
  find(given: string, from = this.base): string | undefined {
    if (!URL.canParse(given, from)) return undefined;
    const { href, origin, pathname, protocol } = new URL(given, from);
    if (`${origin}/` === ROOT) {
      const stems = [ROOT + pathname.slice(1), new URL(`.${pathname}`, this.base).href];
      const tried = stems.flatMap((stem) => [
        stem,
        `${stem}.js`,
        `${stem}.ts`,
        stem.replace(/\.js$/, ".ts"),
        `${stem}/index.js`,
        `${stem}/index.ts`,
      ]);
      const path = tried
        .map((each) =>
          this.pathOf(addressOf(decodeURIComponent(each.slice(ROOT.length).replace(/%(?![\da-f]{2})/gi, "%25")))),
        )
        .find(Boolean);
      return path && addressOf(path);
    }
    if (this.game.outside.has(href)) return href;
    // A copy among the game's files will do.
    const name = pathname.slice(pathname.lastIndexOf("/") + 1);
    const copy =
      KNOWN.test(name) &&
      [...this.game.files].find(([path, { size }]) => `/${path}`.endsWith(`/${name}`) && size > LIBRARY_BYTES)?.[0];
    if (!copy && /^https?:$/.test(protocol)) this.wanted.add(href);
    return copy ? addressOf(copy) : undefined;
  }

  /** Does the same for an import, which the page's import map may change. */
  findImport(specifier: string, from: string): string | undefined {
    const matches = (key: string): boolean => key === specifier || (key.endsWith("/") && specifier.startsWith(key));
    const key = Object.keys(this.imports)
      .filter(matches)
      .sort((a, b) => b.length - a.length)[0];
    if (key) return this.find(this.imports[key] + specifier.slice(key.length));
    return /^(\.{0,2}\/|https?:)/.test(specifier) ? this.find(specifier, from) : undefined;
  }

  /** Lists the scripts that some code may load as it runs, as it has their names in quotes. */
  mentionedIn(code: string): string[] {
    const names = new Set([...code.matchAll(/["'`/.]([\w-]+)(?:\.m?js)?(?=["'`])/g)].map(([, name]) => name));
    const stemOf = (path: string): string => path.replace(/.*\/|\.\w+$/g, "");
    return [...this.game.files.keys()].filter((path) => isScript(path) && names.has(stemOf(path))).map(addressOf);
  }
}
