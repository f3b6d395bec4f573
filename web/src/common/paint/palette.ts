import { el } from "../dom";

/** A CSS colour for each ink. */
export type Palette = string[];

/** Returns any CSS colour as it is within an element, in the form color(srgb …). */
export function resolve(colour: string, within: HTMLElement): string {
  const probe = within.appendChild(el("span", { class: "ink-probe", hidden: true }));
  probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Asks the style sheet what each ink is in the present theme. */
export function readPalette(inks: string[], within: HTMLElement): Palette {
  return inks.map((ink) => resolve(`var(--ink-${ink})`, within));
}

/** Returns a resolved colour's red, green, blue and opacity, from 0 to 1. */
export function channels(colour: string): number[] {
  const [red = 0, green = 0, blue = 0, opacity = 1] = (colour.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
  // With forced colours, a browser may answer with rgb().
  const full = colour.startsWith("rgb") ? 255 : 1;
  return [red / full, green / full, blue / full, opacity].map((channel) => Math.min(Math.max(channel, 0), 1));
}
