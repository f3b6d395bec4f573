import { el, setText } from "../dom";
import type { Experiment } from "../figure/experiment";
import * as words from "../words";
import { Slider } from "./slider";

/** Makes the slider that goes back through the last frames. It shows during a pause. */
export function makeTimeline(experiment: Experiment, onScrub?: () => void): HTMLElement {
  const range = { min: -1, max: 0, notch: 1, whole: true, log: false };
  const slider = new Slider("timeline", range, (frames) => {
    onScrub?.();
    experiment.do("scrub", { back: -frames });
    experiment.refresh();
  });
  slider.input.ariaLabel = words.control.timeline;
  const when = el("span", { class: "when" });
  const element = el("div", { class: "timeline", hidden: true }, slider.element, when);
  experiment.on("panel", ({ paused, timeline }) => {
    const hidden = !paused || !timeline;
    if (element.hidden !== hidden) element.hidden = hidden;
    if (hidden) return;
    range.min = -Math.max(timeline.reach, 1);
    slider.input.min = String(range.min);
    slider.input.ariaValueText = timeline.text;
    slider.show(-timeline.back);
    setText(when, timeline.text);
  });
  return element;
}
