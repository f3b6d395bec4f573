import { el } from "../common/dom";

/** Nothing on paper can be pressed, so it gets every picture and every answer. */
export function preparePrint(): void {
  const folded = new Set<HTMLDetailsElement>();
  addEventListener("beforeprint", () => {
    // Not every browser fetches a lazy picture for print.
    for (const poster of document.images) poster.loading = "eager";
    for (const answer of document.querySelectorAll<HTMLDetailsElement>("details:not([open])")) {
      folded.add(answer);
      answer.open = true;
    }
  });
  addEventListener("afterprint", () => {
    for (const answer of folded) answer.open = false;
    folded.clear();
  });
}

/** Makes the answer to a question that is otherwise marked on the page. */
export function printedAnswer(text: string): HTMLElement {
  return el("p", { class: "printed-answer" }, `Answer: ${text}`);
}
