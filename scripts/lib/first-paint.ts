// The lab's first paint needs no script. It has a poster in each lane, the symptoms and the main sliders.

import { shareOf } from "../../web/src/common/controls/scale";
import { escapeHtml } from "../../web/src/common/dom";
import type { Schema } from "../../web/src/common/generated";
import { EXACT, run } from "./shell";

const printed: { schema: Schema; defaults: Record<string, string>; posters: Record<string, string> } = JSON.parse(
  run("go", ["run", EXACT, "./scripts/first-paint"]),
);

/** A scene's shapes as an SVG group, which takes its colours from the page and the lane that it is used in. */
function groupOf(scene = ""): string {
  const svg = printed.posters[scene] ?? "";
  return svg
    .slice(svg.indexOf("<g>"), svg.indexOf("</svg>"))
    .replace("<g>", `<g id="poster-${scene}">`)
    .replace(/fill="#\w+" class="([\w-]+)"/g, (_, ink) => `fill="var(--${ink === "a" ? "lane" : `ink-${ink}`})"`);
}

/** The posters that the page fetches if a link needs them, by scene. */
export const posters = Object.keys(printed.posters).map(
  (scene) => [scene, `<svg xmlns="http://www.w3.org/2000/svg">${groupOf(scene)}</svg>`] as const,
);

/** Returns a setting's slider, for web/src/lab/early-sliders.ts, and the rule that places its thumb. */
function slider(key: string): { html: string; css: string } {
  const range = printed.schema.defs.find((def) => def.key === key)?.range;
  if (!range) throw new Error(`${key} has no slider`);
  const { min, max, notch, log, whole } = range;
  const value = Number(printed.defaults[key]);
  return {
    html: `<div class="control" data-key="${key}" data-scale='${JSON.stringify({ min, max, notch, log, whole })}'>
      <div class="control-row"><label for="early-${key}">%setting.${key}.label%</label><span class="field"><output>${value}</output><span>%symbol.${range.unit}%</span></span></div>
      <div class="slider"><input id="early-${key}" type="range" name="${key}" min="${min}" max="${max}" step="${whole ? 1 : "any"}" value="${value}" autocomplete="off"><div class="rail"><div class="thumb"></div></div></div>
    </div>`,
    // A strict Content-Security-Policy refuses style attributes.
    css: `[data-scale][data-key=${key}] .slider{--at:${shareOf(range, value)}}`,
  };
}

/** Plain links, so they work before the program has come. */
function symptoms(): string {
  return printed.schema.symptoms
    .map(({ id, query }) => `<a href="?${escapeHtml(query)}" data-experiment="${id}">%preset.${id}.name%</a>`)
    .join("");
}

/** Fills in %poster%, %scene%, %symptoms% and each %slider:KEY% of index.html, and returns the rules that they need. */
export function paintFirst(page: string): { html: string; css: string } {
  const rules: string[] = [];
  const html = page
    .replace("%poster%", groupOf(printed.defaults.scene))
    .replace("%symptoms%", symptoms)
    .replaceAll("%scene%", printed.defaults.scene ?? "")
    .replace(/%slider:(\w+)%/g, (_, key) => {
      const { html, css } = slider(key);
      rules.push(css);
      return html;
    });
  return { html, css: rules.join("") };
}
