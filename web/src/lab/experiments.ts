import { button, el, setAttribute } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import type { Intro } from "./intro";

/** Lists the ready-made experiments. `around` wraps the moment in which one replaces the settings. */
export function mountExperiments(
  experiment: Experiment,
  list: HTMLElement,
  intro: Intro,
  around: (start: () => void) => void,
): void {
  for (const { name, about, query } of experiment.schema.experiments) {
    const choice = button(el("strong", {}, name), () => {
      around(() => experiment.do("experiment", { query }));
      intro.open();
      intro.reveal();
    });
    experiment.watch((setup) => setAttribute(choice, "aria-current", String(setup.experiment?.name === name)));
    choice.append(el("span", {}, about));
    list.append(choice);
  }
}
