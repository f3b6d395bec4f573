import { button, el, find, icon, unbroken } from "../common/dom";
import type { FindingInFrames } from "../common/generated";
import { severityName } from "../common/severity";
import * as words from "../common/words";
import type { Context } from "./context";
import { FramePlot } from "./frame-plot";

/** Makes one finding in a list. Its number is the same in the plot, and beside its remedy. */
export function findingItem({ severity }: FindingInFrames, index: number, ...content: (Node | string)[]): HTMLElement {
  const number = el("span", { class: "number", "aria-hidden": "true" }, String(index + 1));
  return el("li", { "data-severity": severity }, number, el("div", {}, ...content));
}

/** Fills the section on what is wrong with the frames: in a line, on the plot, and finding by finding. */
export function showDiagnosis(section: HTMLElement, context: Context): void {
  const { plausible, faulty, unfit, headline, findings } = context.stream;
  section.hidden = !plausible;
  const body = find(".stack", section);
  body.replaceChildren();
  if (!plausible) return;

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
  const judged = faulty || !unfit;
  const health = faulty ? findings[0]?.severity : judged ? "good" : undefined;
  body.append(
    el("p", { class: "headline", "data-health": health }, judged && icon(faulty ? "warning" : "steady"), headline),
    plot.element,
    el("ol", { class: "symptoms" }, ...items),
  );
}
