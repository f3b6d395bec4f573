import type uPlot from "uplot";
import { button, el, find, setText, showText } from "../dom";
import type { Experiment } from "../figure/experiment";
import { ALL_LANES, MAX_LANES, type Panel } from "../generated";
import * as words from "../words";
import type { Address } from "./address";
import { Snippet } from "./copy";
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
function mountTwins(experiment: Experiment, section: HTMLDetailsElement): void {
  const none = find(".no-twins", section);
  const rows = Array.from({ length: MAX_LANES - 1 }, () => {
    const [text, plot] = [el("p", { class: "twins-text" }), gapPlot(experiment)];
    const caption = el("p", { class: "help" }, words.lab.gaps);
    return { text, plot, element: el("div", { class: "twins", hidden: true }, text, plot.element, caption) };
  });
  none.after(...rows.map((row) => row.element));
  experiment.on("panel", ({ twins }) => {
    if (!section.open) return;
    none.hidden = twins.length > 0;
    rows.forEach((row, i) => {
      const pair = twins[i];
      row.element.hidden = !pair;
      if (!pair) return;
      setText(row.text, pair);
      const gaps = experiment.program.command("gaps", { twins: i });
      if (gaps) row.plot.show([gaps.steps, gaps.metres]);
    });
  });
}

function mountRecorder(experiment: Experiment, section: HTMLDetailsElement, address: Address): void {
  const progress = el("p", { class: "flight", hidden: true });
  const problem = el("p", { class: "problem", role: "alert", hidden: true });
  const link = new Snippet(words.lab.flightLink, 2);
  const pasted = el("input", { placeholder: "r1-…", "aria-label": words.lab.pasteFlight, autocomplete: "off" });
  let flight: Panel["flight"] | undefined;
  const replay = (text: string): void => {
    showText(problem, experiment.do("set", { lane: ALL_LANES, key: "inputs", value: text }));
    if (problem.hidden) experiment.do("restart");
  };
  const record = button(words.lab.record, () => {
    if (flight?.active) {
      experiment.do("stop-recording");
      experiment.refresh();
      replay(flight.text);
      return;
    }
    showText(problem, experiment.do("record"));
    if (!problem.hidden) return;
    experiment.do("pause", { paused: false });
    document.querySelector<HTMLElement>(".scene[tabindex]")?.focus();
  });
  const again = button(words.lab.replay, () => replay(flight?.text || experiment.text("inputs")));
  const leave = button(words.lab.endReplay, () => replay(""));
  const form = el(
    "form",
    { class: "paste" },
    el("span", { class: "field wide" }, pasted),
    el("button", {}, words.lab.open),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    replay(/[?&]inputs=([^&#]*)/.exec(pasted.value)?.[1] ?? pasted.value);
  });
  find(".recorder", section).append(
    el("div", { class: "buttons" }, record, again, leave),
    progress,
    link.element,
    form,
    problem,
  );

  experiment.on("panel", (panel) => {
    if (panel.flight.cut && flight?.active) section.open = true;
    flight = panel.flight;
    if (!section.open) return;
    const playing = experiment.text("inputs");
    setText(record, flight.active ? words.lab.stop : words.lab.record);
    record.classList.toggle("primary", flight.active);
    again.hidden = flight.active || !(flight.text || playing);
    leave.hidden = !playing;
    link.element.hidden = again.hidden;
    showText(progress, flight.progress);
    // A flight that was cut short is not in the settings yet. It brings its own scene, seed and step.
    const href = playing ? address.link() : address.link(undefined, `inputs=${flight.text}`);
    if (link.field.value !== href) link.field.value = href;
  });
}

/** Fills the section on determinism and replay. */
export function mountReplay(experiment: Experiment, section: HTMLDetailsElement, address: Address): void {
  mountTwins(experiment, section);
  mountRecorder(experiment, section, address);
  section.open ||= experiment.text("inputs") !== "";
  section.addEventListener("toggle", () => experiment.refresh());
}
