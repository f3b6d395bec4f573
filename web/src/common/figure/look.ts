import { channels, resolve } from "../paint/palette";

/** The `--steplab-` properties that are colours. */
export const COLOURS = ["background", "text", "accent", "border", "lane-a", "lane-b", "lane-c", "lane-d"] as const;

/** The `--steplab-` properties that are set, and the page's own colour of text and colour scheme. */
export type Look = Partial<Record<(typeof COLOURS)[number] | "font" | "pageText" | "scheme", string>>;

/** The style sheet's token for each of the element's colours. */
const TOKENS = {
  background: "--backdrop",
  text: "--text",
  accent: "--accent",
  border: "--line",
  "lane-a": "--ink-a",
  "lane-b": "--ink-b",
  "lane-c": "--ink-c",
  "lane-d": "--ink-d",
} as const;

function isDark(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channels(resolve(colour, document.body));
  return 0.3 * red + 0.59 * green + 0.11 * blue < 0.5;
}

/** Returns black or white, whichever has more contrast with a colour by WCAG's measure. */
function readableOn(colour: string): string {
  const linear = channels(resolve(colour, document.body)).map((channel) => ((channel + 0.055) / 1.055) ** 2.4);
  const [red = 0, green = 0, blue = 0] = linear;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.179 ? "white" : "black";
}

/** Gives `root` the colours that a figure's page asks for. A `bare` figure has no card, and so lies on the page itself. */
export function applyLook(look: Look, bare: boolean, root = document.documentElement): void {
  const given = { ...look, background: look.background ?? (bare ? "transparent" : undefined) };
  for (const [name, token] of Object.entries(TOKENS)) {
    root.style.setProperty(token, given[name as keyof typeof TOKENS] ?? "");
  }
  for (const letter of ["a", "b", "c", "d"] as const) {
    const lane = look[`lane-${letter}`];
    root.style.setProperty(`--ink-on-${letter}`, lane ? readableOn(lane) : "");
  }
  root.style.setProperty("--font", look.font ?? "");

  const { background, text } = given;
  const clear = background !== undefined && channels(resolve(background, document.body))[3] !== 1;
  const solid = clear ? undefined : background;
  root.style.setProperty("--card", solid ?? "");
  root.toggleAttribute("data-clear", clear);
  root.toggleAttribute("data-tinted", Boolean(background ?? text));
  // A browser paints a frame solid unless its root has the colour scheme of the page around it.
  root.style.colorScheme = clear ? (look.scheme ?? "") : "";

  // The colours that were not given have to go with those that were.
  const writing = text ?? (clear ? look.pageText : undefined);
  const dark = solid ? isDark(solid) : writing && !isDark(writing);
  root.dataset.shade = typeof dark === "boolean" ? (dark ? "dark" : "light") : "";
}
