import { escapeHtml } from "../../common/dom";
import { BANDS, reservedHeight } from "../../element/size";
import { standInStyle } from "../../element/style";
import type { Chosen } from "./choices";

const IFRAME_WIDTH = 640;

/** What stands in for a figure that has not loaded. */
export interface Fallback {
  sentence: string;
  linkText: string;
  link: string;
  /** An SVG document. */
  poster?: string;
}

function tag(name: string, attributes: Iterable<[string, string]>): string {
  const written = [...attributes].map(([key, value]) => (value ? ` ${key}="${escapeHtml(value)}"` : ` ${key}`));
  return `<${name}${written.join("")}>`;
}

/** Escapes only what an address in an attribute cannot hold, which keeps it short. */
function dataAddress(svg: string): string {
  const quoted = svg.replaceAll("'", "&#39;").replaceAll('"', "'").replaceAll("\n", "");
  return `data:image/svg+xml,${quoted.replace(/[^ -~]+|[%#<>&]/g, encodeURIComponent)}`;
}

export function elementSnippet({ settings, style, paused }: Chosen, fallback: Fallback): string {
  const attributes = [...settings];
  if (paused) attributes.push(["paused", ""]);
  const properties = [...style, ...standInStyle((key) => settings.get(key))];
  attributes.push(["style", properties.map((property) => property.join(": ")).join("; ")]);
  // It comes first, where the element will have it.
  const poster = fallback.poster
    ? `<img slot="poster" alt="" style="display: block; width: 100%" src="${dataAddress(fallback.poster)}">`
    : "";
  const link = `${tag("a", [["href", fallback.link]])}${escapeHtml(fallback.linkText)}</a>`;
  return (
    `<script src="${escapeHtml(new URL("steplab.js", location.href).href)}" defer></script>\n` +
    `${tag("step-lab", attributes)}${poster}<p>${escapeHtml(fallback.sentence)} ${link}</p></step-lab>`
  );
}

/** A plain iframe cannot fit itself, so it gets the most that it needs at its own width or on any narrower screen. */
export function iframeSnippet({ settings, paused }: Chosen, address: string, title: string): string {
  const widths = BANDS.filter((width) => width <= IFRAME_WIDTH);
  const height = Math.max(...widths.map((width) => reservedHeight((key) => settings.get(key), width)));
  const src = paused ? `${address}${address.includes("?") ? "&" : "?"}paused` : address;
  const attributes = { src, title, width: `${IFRAME_WIDTH}`, height: `${height}` };
  const fixed = { style: "border:0;border-radius:12px;max-width:100%", loading: "lazy", allow: "fullscreen" };
  return `${tag("iframe", Object.entries({ ...attributes, ...fixed }))}</iframe>`;
}
