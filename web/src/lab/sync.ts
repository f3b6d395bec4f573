import type uPlot from "uplot";
import { el, find, setText } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { MAX_LANES } from "../common/generated";
import * as words from "../common/words";
import { Plot } from "./plot";

function gapPlot(experiment: Experiment): Plot {
  return new Plot(experiment, (self) => {
    const axis = {
      stroke: self.colour("var(--muted)"),
      font: "11px Inter, system-ui, sans-serif",
      ticks: { show: false },
      gap: 3,
    };
    const grid = { stroke: self.colour("var(--line)"), width: 1 };
    const metres = (_: uPlot, splits: number[]): string[] => splits.map((m) => `${Number(m.toPrecision(2))} m`);
    return {
      padding: [8, 16, 0, 0],
      scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(1.1 * (most ?? 0), 0.01)] } },
      axes: [
        { ...axis, size: 20, space: 70, grid: { show: false } },
        { ...axis, size: 52, space: 22, grid, values: metres },
      ],
      series: [{}, { stroke: self.colour("var(--text)"), width: 1.5, points: { show: false } }],
    };
  });
}

/** Shows how far the lanes with one step agree, with a plot for each pair. */
export function mountSyncChecks(experiment: Experiment, section: HTMLDetailsElement): void {
  const none = find(".no-twins", section);
  const rows = Array.from({ length: MAX_LANES - 1 }, () => {
    const [text, plot] = [el("p", { class: "twins-text" }), gapPlot(experiment)];
    const caption = el("p", { class: "help" }, words.lab.gaps);
    return { text, plot, element: el("div", { class: "twins", hidden: true }, text, plot.element, caption) };
  });
  none.after(...rows.map((row) => row.element));
  experiment.on("panel", ({ syncChecks }) => {
    if (!section.open) return;
    none.hidden = syncChecks.length > 0;
    rows.forEach((row, i) => {
      const pair = syncChecks[i];
      row.element.hidden = !pair;
      if (!pair) return;
      setText(row.text, pair);
      const gaps = experiment.program.command("gaps", { index: i });
      if (gaps) row.plot.show([gaps.steps, gaps.metres]);
    });
  });
}
