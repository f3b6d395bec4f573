// What the element reads from the page around it.

import * as words from "../common/words";

/** Node.DOCUMENT_POSITION_FOLLOWING */
const FOLLOWING = 4;

/** Returns the nearest `lang`, looking out through any shadow roots. */
function languageOf(element: Element): string | null {
  const root = element.getRootNode();
  return element.closest("[lang]")?.getAttribute("lang") ?? (root instanceof ShadowRoot ? languageOf(root.host) : null);
}

/** Returns a file that the author names, which is empty if it cannot be had. */
export function fileAt(address: string): Promise<Blob> {
  return fetch(address)
    .then((response) => (response.ok ? response.blob() : Promise.reject()))
    .catch(() => new Blob());
}

/** Returns the JSON that a `messages` attribute holds or points to, or nothing if it cannot be had. */
export async function messagesIn(source: string): Promise<string> {
  return /^\s*\{/.test(source) ? source : (await fileAt(source)).text();
}

/** Returns the script with a figure's own scene. */
export function scriptIn(figure: Element): HTMLScriptElement | null {
  return figure.querySelector(':scope > script[type="text/steplab"]');
}

/** Returns one of a figure's attributes. `script` gives the address or the text of its own scene. */
export function writtenOn(figure: Element, key: string): string | null {
  if (key !== "script") return key === "lang" ? languageOf(figure) : figure.getAttribute(key);
  const script = scriptIn(figure);
  return script && (script.src || script.text);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Finds an id that may be encoded, as it is in a link that a site generator wrote. */
function byId(root: Document, id: string): Element | null {
  return root.getElementById(id) ?? root.getElementById(decoded(id));
}

/** Makes every button or link with `data-steplab-set` play a figure with those settings. */
export function listenToProse(): void {
  addEventListener("click", (event) => {
    const trigger = (event.composedPath()[0] as Element).closest?.<HTMLElement>("[data-steplab-set]");
    if (!trigger || event.ctrlKey || event.metaKey) return;
    const root = trigger.getRootNode() as Document;
    const id = trigger.dataset.steplabFor ?? trigger.getAttribute("href")?.match(/^#(.+)/)?.[1];
    const named = id ? byId(root, id) : root;
    const all = [...root.querySelectorAll("step-lab")].filter((each) => named?.contains(each));
    const figure = all.findLast((each) => each.compareDocumentPosition(trigger) & FOLLOWING) ?? all[0];
    if (!figure) return console.warn(words.element.noFigure, trigger);
    event.preventDefault();
    figure.apply(trigger.dataset.steplabSet);
    // A figure does not run while it is off screen.
    figure.scrollIntoView({ block: "nearest" });
  });
}
