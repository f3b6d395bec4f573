import { button, el, find, icon } from "../dom";
import type { Experiment } from "../figure/experiment";
import * as words from "../words";

/** Lays a large Play button over a figure that starts paused, until it has been played or stepped. */
export function offerPlay(experiment: Experiment, stage: HTMLElement, toolbar: HTMLElement): void {
  const life = new AbortController();
  const play = button(icon("play"), () => experiment.do("pause", { paused: false }), { class: "primary" });
  play.append(words.control.play);
  const overlay = el("div", { class: "play-overlay" }, play);
  stage.append(overlay);

  const dismissIfStarted = (): void => {
    const { paused, lanes } = experiment.status();
    if (paused && lanes.every((lane) => lane.frames.length === 0)) return;
    if (play.matches(":focus")) find("button", toolbar).focus({ preventScroll: true });
    overlay.remove();
    life.abort();
  };
  experiment.on("touched", dismissIfStarted, life.signal);
  experiment.on("panel", dismissIfStarted, life.signal);
}
