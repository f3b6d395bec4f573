// The pictures that the build makes with `steplab render`.

import { Resvg } from "@resvg/resvg-js";
import { EXACT, run } from "./shell";

const COMMAND = ".tools/steplab";
/** Wide enough for two lanes, and narrow enough to read on paper. */
const POSTER_WIDTH = 680;
/** What social sites show. */
const CARD = { width: 1200, height: 630 };

run("go", ["build", EXACT, "-trimpath", "-o", COMMAND, "./cmd/steplab"]);

function render(flags: Record<string, string | number>): string {
  return run(COMMAND, ["render", "--out=-", ...Object.entries(flags).map(([key, value]) => `--${key}=${value}`)]);
}

function sizeOf(svg: string): string {
  return /width="\d+" height="\d+"/.exec(svg)?.[0] ?? "";
}

/** Gives a poster to each `<step-lab data-poster="SECONDS">`. `store` writes a file, and returns its address. */
export function addPosters(html: string, store: (svg: string) => string): string {
  return html.replace(/<step-lab ([^>]*data-poster[^>]*)>/g, (tag, written: string) => {
    const pairs = [...written.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]);
    const { "data-poster": at, label: _label, ...settings } = Object.fromEntries(pairs);
    const svg = render({ ...settings, at, width: POSTER_WIDTH });
    return `${tag}<img slot="poster" src="${store(svg)}" ${sizeOf(svg)} alt="" loading="lazy">`;
  });
}

/** Returns the picture for a link to the site. It is a PNG, because social sites do not take SVG. */
export function socialCard(): Uint8Array {
  const svg = render({ lag: 30, at: 1.7, show: "title,scene,timing", theme: "light", width: 800 });
  const framed = svg.replace(sizeOf(svg), `width="${CARD.width}" height="${CARD.height}"`);
  return new Resvg(framed, { background: "white" }).render().asPng();
}
