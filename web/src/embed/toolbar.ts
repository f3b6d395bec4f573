import { makeTimeline } from "../common/controls/timeline";
import { makeTransport } from "../common/controls/transport";
import { find } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import type { Projector } from "../common/figure/projector";
import { STRIPS } from "../common/generated";

/** A figure's buttons. With a view of past frames there is a timeline among them, during a pause. */
export class Toolbar {
  scrubs = false;

  constructor(
    experiment: Experiment,
    readonly element: HTMLElement,
    { button, keys }: Projector,
  ) {
    element.prepend(makeTransport(experiment), makeTimeline(experiment), keys);
    experiment.watch(({ parts, scene }) => {
      this.scrubs = [scene.view, ...parts].some((part) => part === "ledger" || STRIPS.includes(part));
      element.hidden = !parts.includes("buttons");
      // With no toolbar, it lies over a corner of the figure.
      const place = element.hidden ? find("main") : element;
      if (button.parentElement !== place) place.append(button);
      const leads = parts.length > 1 && parts[0] === "buttons";
      if (leads === element.classList.contains("leads")) return;
      element.classList.toggle("leads", leads);
      if (leads) find(".stage").before(element);
      else find(".controls").after(element);
    });
  }
}
