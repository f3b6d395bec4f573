import uPlot from "uplot";
import { el, setText } from "../dom";
import type { Experiment } from "../figure/experiment";
import * as words from "../words";
import { Plot } from "./plot";

/** Makes a lane's scrolling chart. */
export function makeFrameChart(experiment: Experiment, lane: number, signal: AbortSignal): HTMLElement {
  let shown = { topSteps: 5, topMs: 100, moment: 0, span: 1 };
  const paths = uPlot.paths.stepped?.({ align: 1 });
  const points = { show: false };
  const markMoment = (plot: uPlot, colour: string): void => {
    if (shown.moment === 0) return;
    plot.ctx.fillStyle = colour;
    plot.ctx.fillRect(plot.valToPos(shown.moment, "x", true), 0, uPlot.pxRatio, plot.bbox.top + plot.bbox.height);
  };
  const plot = new Plot(
    experiment,
    (self) => ({
      padding: [2, 0, 1, 0],
      axes: [{ show: false }, { show: false }],
      scales: {
        x: { time: false, range: () => [-shown.span, 0] },
        ms: { range: () => [0, shown.topMs] },
        steps: { range: () => [0, shown.topSteps] },
      },
      series: [
        {},
        { scale: "ms", stroke: self.colour("var(--text)"), width: 1.25, paths, points },
        { scale: "steps", fill: self.colour("rgb(from var(--lane) r g b / 0.38)"), width: 0, paths, points },
      ],
      hooks: { draw: [(chart) => markMoment(chart, self.colour("var(--text)")())] },
    }),
    signal,
  );
  const [ms, steps] = [el("span"), el("span")];
  experiment.on(
    "panel",
    () => {
      const chart = experiment.program.command("chart", { lane });
      if (!chart) return;
      shown = chart;
      plot.show([chart.at, chart.length, chart.steps]);
      setText(ms, chart.msLabel);
      setText(steps, chart.stepsLabel);
    },
    signal,
  );
  return el(
    "div",
    { class: "chart", role: "img", "aria-label": words.lab.chart },
    el("p", { class: "chart-scale" }, ms, steps),
    plot.element,
    el(
      "p",
      { class: "chart-key" },
      el("span", { class: "key-line" }, words.lab.frameTime),
      el("span", { class: "key-area" }, words.figure.steps),
      el("span", { class: "key-span" }, words.lab.chartSpan),
    ),
  );
}
