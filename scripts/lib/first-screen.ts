// The lab's first paint needs no script: the build runs the page's own code on Go's first replies, and writes the
// cards and controls that it makes into the HTML.

import { runInNewContext } from "node:vm";
import { parseHTML } from "linkedom";
import type { Opened, Schema } from "../../web/src/common/generated";
import type { Replies } from "../../web/src/lab/placeholder";
import { EXACT, run } from "./shell";

const DEFAULT_SCENE = "harbour";
/** The settings whose controls are on the first screen. */
const KEYS = ["scene", "lag", "step", "cap", "render", "burn"];

const printed: {
  replies: Record<string, { schema: Schema; opened: Record<string, Opened> }>;
  posters: Record<string, string>;
} = JSON.parse(run("go", ["run", EXACT, "./scripts/placeholder"]));

function mapValues<A, B>(record: Record<string, A>, f: (value: A, key: string) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, f(value, key)]));
}

/** What web/src/lab/placeholder.ts answers from, by language. */
export const replies = mapValues(
  printed.replies,
  ({ schema, opened }): Replies => ({
    schema: { ...schema, defs: schema.defs.filter(({ key }) => KEYS.includes(key)), experiments: [] },
    opened: opened[DEFAULT_SCENE] as Opened,
    scenes: mapValues(opened, ({ setup }) => setup.scene),
  }),
);

/** Each scene's shapes as an SVG group, which takes its colours from the page and the lane that it is used in. */
const groups = mapValues(printed.posters, (svg, scene) =>
  svg
    .slice(svg.indexOf("<g>"), svg.indexOf("</svg>"))
    .replace("<g>", `<g id="poster-${scene}">`)
    .replace(/fill="#\w+" class="([\w-]+)"/g, (_, ink) => `fill="var(--${ink === "a" ? "lane" : `ink-${ink}`})"`),
);

/** The posters that the page fetches if it needs them. */
export const posters = mapValues(groups, (group) => `<svg xmlns="http://www.w3.org/2000/svg">${group}</svg>`);

/** Runs a script on a page, as in a browser where nothing has a size and nothing ever happens. */
function runOn(document: Document, script: string, Text: unknown): void {
  class Observer {
    observe(): void {}
    disconnect(): void {}
  }
  runInNewContext(script, {
    ...{ document, Text, Event, EventTarget, AbortController, URLSearchParams, structuredClone },
    ...{ crypto, performance, TextEncoder, TextDecoder, console },
    ...{ ResizeObserver: Observer, IntersectionObserver: Observer, devicePixelRatio: 1 },
    matchMedia: () => ({ matches: false, addEventListener(): void {} }),
  });
}

/** Writes as attributes what the script has set as properties. */
function freeze(document: Document): void {
  for (const input of document.querySelectorAll("input")) {
    input.toggleAttribute("checked", Boolean(input.checked));
    if (input.ariaValueNow != null) input.setAttribute("aria-valuenow", input.ariaValueNow);
  }
}

/** Returns index.html with its first screen, and the rules that it needs. `script` calls mountFirstScreen. */
export function prerender(html: string, script: string): { html: string; css: string } {
  const { document, Text, HTMLSelectElement } = parseHTML(html.replace("%poster%", groups[DEFAULT_SCENE] ?? ""));
  // linkedom can only read a menu's value.
  Object.defineProperty(HTMLSelectElement.prototype, "value", {
    set(this: HTMLSelectElement, value: string) {
      this.querySelector(`[value="${value}"]`)?.setAttribute("selected", "");
    },
  });
  runOn(document, script, Text);
  // What is out of sight can wait, and what the script only adds to would be there twice.
  const later = ".lane details > :not(summary), .timeline, #editor button, .stage > :not(.lanes, .boot)";
  for (const element of document.querySelectorAll(later)) element.remove();
  freeze(document);
  // A strict Content-Security-Policy refuses style attributes.
  const rules = [...document.querySelectorAll(".control [style]")].map((element) => {
    const rule = `[data-key=${element.closest(".control")?.getAttribute("data-key")}] .slider`;
    const declarations = element.getAttribute("style");
    element.removeAttribute("style");
    return `[data-loading=script] ${rule}{${declarations}}`;
  });
  return { html: document.toString(), css: rules.join("") };
}
