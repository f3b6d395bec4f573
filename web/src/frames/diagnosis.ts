import { button, el, find, icon, unbroken } from "../common/dom";
import type { Figure, FindingInFrames } from "../common/generated";
import { severityName } from "../common/severity";
import * as words from "../common/words";
import type { Context } from "./context";
import { FramePlot } from "./frame-plot";

/** Makes one finding in a list. Its number is the same in the plot, and beside its remedy. */
export function findingItem({ severity }: FindingInFrames, index: number, ...content: (Node | string)[]): HTMLElement {
  const number = el("span", { class: "number", "aria-hidden": "true" }, String(index + 1));
  return el("li", { "data-severity": severity }, number, el("div", {}, ...content));
}

function makeFigures(figures: Figure[]): HTMLElement {
  return el(
    "dl",
    { class: "figures" },
    ...figures.map(({ label, value, detail }) =>
      el("div", {}, el("dt", {}, label), el("dd", {}, el("strong", {}, value), " ", el("span", {}, detail))),
    ),
  );
}

/** Fills the section on what is wrong with the frames: in a line, on the plot, and finding by finding. */
export function showDiagnosis(section: HTMLElement, context: Context): void {
  const { judged, faulty, unfit, headline, findings, figures } = context.stream;
  section.hidden = !judged;
  const body = find(".stack", section);
  body.replaceChildren();
  if (!judged) return;

  const plot = new FramePlot(context);
  const items = findings.map((finding, index) =>
    findingItem(
      finding,
      index,
      el("h3", {}, el("span", { class: "visually-hidden" }, `${severityName(finding.severity)} `), finding.title),
      button(words.capture.showIt, () => plot.reveal(finding), {
        "aria-label": words.fill(words.capture.showFinding, { name: finding.title }),
      }),
      el("p", {}, unbroken(finding.text)),
    ),
  );
  const graded = faulty || !unfit;
  const health = faulty ? findings[0]?.severity : graded ? "good" : undefined;
  body.append(
    el("p", { class: "headline", "data-health": health }, graded && icon(faulty ? "warning" : "steady"), headline),
    plot.element,
    el("ol", { class: "symptoms" }, ...items),
    makeFigures(figures),
  );
  // At once, so that the worker makes the plot before it starts on the advice.
  plot.resize();
}
