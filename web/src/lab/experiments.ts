import { button, el, setAttribute } from "../dom";
import type { Experiment } from "../figure/experiment";
import type { Intro } from "./intro";

/** Lists the ready-made experiments. */
export function mountExperiments(experiment: Experiment, list: HTMLElement, intro: Intro, onStart: () => void): void {
  for (const { name, about, query } of experiment.schema.experiments) {
    const choice = button(el("strong", {}, name), () => {
      onStart();
      experiment.do("experiment", { query });
      intro.open();
      intro.reveal();
    });
    experiment.watch((setup) => setAttribute(choice, "aria-current", String(setup.experiment?.name === name)));
    choice.append(el("span", {}, about));
    list.append(choice);
  }
}
