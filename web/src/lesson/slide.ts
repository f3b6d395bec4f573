import { el, find } from "../common/dom";
import { enhancePrediction } from "./prediction";

const FIGURE_ID = "slide-figure";

/** One of the lesson's figures, with its question if it has one. */
export class Slide {
  private readonly section: string;
  private readonly settings: Record<string, string>;
  private readonly question?: Node;
  /** The code that the question is about. */
  private readonly code?: Node;
  private readonly caption: string;

  /** It has to be made before anything has changed the figure or its question. */
  constructor(readonly original: HTMLElement) {
    this.section = original.closest("section")?.querySelector("h1, h2")?.textContent ?? "";
    this.settings = Object.fromEntries(
      [...find("step-lab", original).attributes].map(({ name, value }) => [name, value]),
    );
    const question = document.querySelector(`.predict[data-figure="${original.id}"]`);
    const before = [question?.previousElementSibling, question?.previousElementSibling?.previousElementSibling];
    this.question = question?.cloneNode(true);
    this.code = before.find((each) => each?.matches("pre"))?.cloneNode(true);
    this.caption = original.querySelector("figcaption:not(.twins)")?.textContent ?? "";
  }

  /** Puts a fresh copy in `box`, and returns the button with the right answer, if there is a question. */
  show(box: HTMLElement): HTMLElement | undefined {
    const question = this.question?.cloneNode(true) as HTMLElement | undefined;
    // A figure's name or its caption may give the answer away.
    const title = !question && el("h2", {}, this.settings.label);
    const caption = !question && this.caption && el("figcaption", {}, this.caption);
    box.replaceChildren(
      el("div", { class: "slide-text" }, el("p", { class: "slide-section" }, this.section), title, this.code, question),
      el("figure", { id: FIGURE_ID }, el("step-lab", { ...this.settings, large: true }), caption),
    );
    if (!question) return undefined;
    question.dataset.figure = FIGURE_ID;
    return enhancePrediction(question);
  }
}
