// Puts another language, and an author's own messages, in place of the English ones. It has to run before the
// page is built, so a change of language loads the page again.

import { el, messageOf } from "./dom";
import * as words from "./words";

/** Sentences by id, such as `headline.spiral`. */
export type Catalogue = Record<string, string>;

/** What lies over English, in order. A program is given these as it starts. */
export const layers: Catalogue[] = [];
/** What was wrong with them, for a notice. */
export const complaints = new Set<string>();

const TIMEOUT_MS = 15_000;

/** Takes whole ids, or sections of keys as in en.json. */
function flatten(json: unknown, prefix = ""): Catalogue {
  if (typeof json !== "object" || json === null || Array.isArray(json)) throw new Error(prefix || "{…}");
  return Object.fromEntries(
    Object.entries(json).flatMap(([key, value]) =>
      typeof value === "string" ? [[prefix + key, value]] : Object.entries(flatten(value, `${prefix}${key}.`)),
    ),
  );
}

/** Lays a catalogue over the labels that the scripts use. */
export function addLayer(layer: Catalogue): void {
  layers.push(layer);
  for (const [name, section] of Object.entries(words)) {
    for (const key of Object.keys(section))
      Object.assign(section, { [key]: layer[`${name}.${key}`] ?? Object(section)[key] });
  }
}

/** Downloads one of Steplab's own languages. English needs no file, and stands in if the download fails. */
export async function fetchLanguage(language = ""): Promise<Catalogue | undefined> {
  if (!Object.hasOwn(CATALOGUES, language)) return undefined;
  const address = new URL(CATALOGUES[language] ?? "", location.href).href;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return flatten(await response.json());
  } catch {
    complaints.add(words.fill(words.load.noLanguage, { address }));
    return undefined;
  }
}

export async function useLanguage(language = ""): Promise<void> {
  const catalogue = await fetchLanguage(language);
  if (!catalogue) return;
  addLayer(catalogue);
  document.documentElement.lang = language;
}

/** Takes an author's messages. `source` is where they came from. */
export function useMessages(json: string, source: string): void {
  try {
    addLayer(flatten(JSON.parse(json)));
  } catch (error) {
    const inline = source.trimStart().startsWith("{");
    complaints.add(
      inline || json
        ? words.fill(words.load.badMessages, { cause: messageOf(error) })
        : words.fill(words.load.noMessages, { address: source }),
    );
  }
}

/** Rewrites what the build took from the catalogue for the page's HTML. */
export function translatePage(): void {
  const all: Catalogue = Object.assign({}, ...layers);
  for (const element of document.querySelectorAll<HTMLElement>("[data-words]")) {
    const [id = "", attribute] = (element.dataset.words ?? "").split(" ");
    const text = all[id];
    if (text === undefined) continue;
    if (attribute) element.setAttribute(attribute, text);
    else element.replaceChildren(...markUp(text));
  }
}

/** Has the links to the site's other translated pages keep this one's language. */
export function keepLanguageInLinks(): void {
  for (const page of ["index.html", "check.html", "frames.html"]) {
    for (const link of document.querySelectorAll(`a[href="${page}"]`)) link.setAttribute("href", pageLink(page));
  }
}

/** Returns the address of one of those pages, in this one's language. */
export function pageLink(page: string): string {
  return layers.length ? `${page}?lang=${document.documentElement.lang}` : page;
}

/** In the catalogue, **two stars** mark bold text and `backticks` code. */
export function markUp(text: string): (Node | string)[] {
  return text.split(/(\*\*.+?\*\*|`.+?`)/).map((piece, n) => {
    if (n % 2 === 0) return piece;
    return piece.startsWith("`") ? el("code", {}, piece.slice(1, -1)) : el("strong", {}, piece.slice(2, -2));
  });
}
