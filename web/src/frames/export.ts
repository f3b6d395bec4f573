import { button, el } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { save } from "../common/save";
import * as words from "../common/words";
import type { Context } from "./context";
import { Task } from "./task";

const TYPES = { csv: "text/csv", json: "application/json" };

/** Makes the buttons that save every frame of the present lanes. */
export function makeExport({ analysis, index, announce, signal }: Context, experiment: Experiment): HTMLElement {
  const task = new Task(announce, words.capture.notSaved, signal);
  const exporter = (format: keyof typeof TYPES): HTMLElement =>
    button(words.fill(words.capture.export, { format: format.toUpperCase() }), () =>
      task.start(async ({ signal: job, stage }) => {
        const onProgress = stage(words.fill(words.capture.writing, { format: format.toUpperCase() }));
        const blob = await analysis.blob(
          format,
          { stream: index, query: experiment.setup.query },
          { signal: job, onProgress },
        );
        const name = `steplab-frames.${format}`;
        save(new Blob([blob], { type: TYPES[format] }), name);
        announce(words.fill(words.capture.exported, { name }));
      }),
    );
  return el(
    "div",
    { class: "export" },
    el("div", {}, el("h3", {}, words.capture.results), el("p", { class: "help" }, words.capture.resultsHelp)),
    el("div", { class: "buttons" }, exporter("csv"), exporter("json")),
    task.element,
  );
}
