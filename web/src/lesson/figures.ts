import { el } from "../common/dom";

/** Makes buttons of the phrases that change a figure. steplab.js does the rest, as it does in any page. */
export function enhanceFigures(): void {
  for (const phrase of document.querySelectorAll<HTMLElement>("span[data-set]")) {
    const { figure, set } = phrase.dataset;
    phrase.replaceWith(figureButton(phrase.textContent ?? "", figure, set, { class: "try" }));
  }
}

/** Leaves each figure's poster and description, where no figure can run. */
export function showPosters(): void {
  for (const figure of document.querySelectorAll("step-lab"))
    figure.replaceWith(el("div", { class: "still" }, ...figure.children));
}

/** Makes a button that plays a figure from its start, with its own settings and then any changes, such as "cap=10". */
export function figureButton(
  label: string,
  figure = "",
  changes = "",
  more: Record<string, string> = {},
): HTMLButtonElement {
  return el("button", { type: "button", "data-steplab-for": figure, "data-steplab-set": changes, ...more }, label);
}
