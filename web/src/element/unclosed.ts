// HTML ignores the slash in `<step-lab />`, so all that follows in its parent becomes its fallback, and is hidden.
// The DOM keeps no trace of the slash. This looks for what a fallback that was meant as one does not have.

import * as words from "../common/words";

const NO_FALLBACK = "step-lab, :scope > figcaption, h1, h2, footer, script[src]:not([type])";
const PROSE = "p, li, article, main, section, body";

function textOf(node: Node | null): string {
  return node instanceof Text ? node.data : "";
}

/** Returns the indent of the line that a text ends on, if nothing else is on that line. */
function indentAfter(text: string): number | undefined {
  return /\n([ \t]*)$/.exec(text)?.[1]?.length;
}

function swallows(element: Element): boolean {
  if (element.nextSibling || !element.textContent?.trim()) return false;
  if (element.querySelector(NO_FALLBACK)) return true;
  const [first, last] = [textOf(element.firstChild), textOf(element.lastChild)];
  const inProse = Boolean(element.parentElement?.matches(PROSE));
  // It starts in mid-sentence, or on a new line, and has no space at its end to match.
  if (/^( +\S|[,.;:!?)])/.test(first)) return !/\S $/.test(last);
  if (!/^\s*\n/.test(first)) return false;
  const closing = indentAfter(last);
  if (closing === undefined) return inProse;
  // The tag that ended it is not under its own, or it holds a whole run of paragraphs.
  const opening = indentAfter(textOf(element.previousSibling)) ?? 0;
  return closing < opening || (inProse && element.querySelectorAll(":scope > :not([slot])").length > 2);
}

const warned = new WeakSet<Element>();

export function warnIfUnclosed(element: Element): void {
  // While the page is being read, any element may be the last so far.
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", () => warnIfUnclosed(element));
  else if (!warned.has(element) && swallows(element)) {
    warned.add(element);
    console.warn(words.element.unclosed, element);
  }
}
