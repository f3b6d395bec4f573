import { makeTimeline } from "../common/controls/timeline";
import { makeTransport } from "../common/controls/transport";
import { find } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { STRIPS } from "../common/generated";

/** A figure's buttons. With a view of past frames there is a timeline among them, during a pause. */
export class Toolbar {
  scrubs = false;

  constructor(
    experiment: Experiment,
    readonly element: HTMLElement,
  ) {
    element.prepend(makeTransport(experiment), makeTimeline(experiment));
    experiment.watch(({ parts, scene }) => {
      this.scrubs = [scene.view, ...parts].some((part) => part === "ledger" || STRIPS.includes(part));
      element.hidden = !parts.includes("buttons");
      const leads = parts.length > 1 && parts[0] === "buttons";
      if (leads === element.classList.contains("leads")) return;
      element.classList.toggle("leads", leads);
      if (leads) find(".stage").before(element);
      else find(".controls").after(element);
    });
  }
}
