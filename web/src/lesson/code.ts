import { copyButton } from "../common/copy";
import { el, find } from "../common/dom";

// Enough for the lesson's own Go and JavaScript. The capture makes split() keep what it matches.
const TOKEN =
  /(\/\/.*|"[^"]*"|\b(?:const|export|for|func|function|if|import|interface|let|package|range|return|type|while)\b)/;

function colour(parent: Element): void {
  for (const node of [...parent.childNodes]) {
    if (node instanceof Element) {
      colour(node);
      continue;
    }
    const pieces = (node.textContent ?? "").split(TOKEN).map((piece, n) => {
      if (n % 2 === 0 || piece.startsWith('"')) return piece;
      return el("span", { class: piece.startsWith("//") ? "comment" : "keyword" }, piece);
    });
    node.replaceWith(...pieces);
  }
}

/** Colours a block of code, and gives a whole listing a copy button. */
export function enhanceCode(pre: HTMLElement): void {
  const code = find("code", pre);
  colour(code);
  // Safari does not let the keyboard reach a box that scrolls.
  new ResizeObserver(() => {
    if (pre.scrollWidth > pre.clientWidth) pre.tabIndex = 0;
    else pre.removeAttribute("tabindex");
  }).observe(pre);

  const heading = pre.closest(".listing")?.querySelector("h3");
  const select = (): void => getSelection()?.selectAllChildren(code);
  heading?.after(copyButton(`Copy ${heading.textContent}`, () => `${code.textContent}\n`, select));
}
