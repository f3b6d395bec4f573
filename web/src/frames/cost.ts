import { numberField, showNumber } from "../common/controls/number-field";
import { el, showText, uniqueId } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { ALL_LANES } from "../common/generated";
import { markUp } from "../common/language";
import * as words from "../common/words";

/** Makes the field for the cost of a step. It is the lanes' lag, so the table, the lanes and an export agree. */
export function makeCost(experiment: Experiment): HTMLElement {
  const help = el("p", { id: uniqueId(), class: "help" }, ...markUp(words.capture.costHelp));
  const problem = el("p", { class: "problem", role: "alert", hidden: true });
  const field = numberField(words.capture.costInMs, () => {
    const error = experiment.do("set", { lane: ALL_LANES, key: "lag", value: field.value.trim() || "0" });
    showText(problem, error);
    if (error) field.ariaInvalid = "true";
    else show();
  });
  const show = (): void => showNumber(field, experiment.values("lag")[0]?.number ? experiment.text("lag") : undefined);
  field.id = uniqueId();
  field.setAttribute("aria-describedby", help.id);
  show();
  return el(
    "div",
    {},
    el(
      "div",
      { class: "control-row" },
      el("label", { for: field.id }, words.capture.cost),
      el("span", { class: "field" }, field, el("span", {}, experiment.def("lag").range?.unitLabel)),
    ),
    problem,
    help,
  );
}
