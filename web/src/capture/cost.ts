import { el, showText, uniqueId } from "../dom";
import { ALL_LANES } from "../generated";
import * as words from "../words";
import type { Context } from "./context";

/** Makes the field for the cost of a step. It is the lanes' own lag, so the table, the lanes and an export agree. */
export function makeCost({ experiment, signal }: Context): HTMLElement {
  const help = el("p", { id: uniqueId(), class: "help" }, words.capture.costHelp);
  const problem = el("p", { class: "problem", role: "alert", hidden: true });
  const field = el("input", {
    id: uniqueId(),
    type: "number",
    min: 0,
    step: "any",
    inputmode: "decimal",
    "aria-label": words.capture.costInMs,
    "aria-describedby": help.id,
  });
  const report = (error?: string): void => {
    showText(problem, error);
    field.ariaInvalid = String(Boolean(error));
  };
  const show = (): void => {
    field.value = experiment.text("lag");
    report();
  };
  field.addEventListener("change", () => {
    if (field.value === "" && !field.validity.badInput) show();
    else report(experiment.do("set", { lane: ALL_LANES, key: "lag", value: field.value }));
  });
  experiment.watch(show, signal);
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
