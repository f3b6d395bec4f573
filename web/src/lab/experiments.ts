import { button, el, find, setAttribute } from "../dom";
import type { Experiment } from "../figure/experiment";

/** Lists the ready-made experiments. */
export function mountExperiments(experiment: Experiment, list: HTMLElement, onStart: () => void): void {
  for (const { name, about, query } of experiment.schema.experiments) {
    let opened: string | undefined;
    const choice = button(el("strong", {}, name), () => {
      onStart();
      experiment.do("experiment", { query });
      opened = experiment.setup.query;
      mark();
      find(".toolbar").scrollIntoView({ block: "nearest" });
    });
    const mark = (): void => setAttribute(choice, "aria-current", String(opened === experiment.setup.query));
    experiment.on("setup", mark);
    choice.append(el("span", {}, about));
    list.append(choice);
  }
}
