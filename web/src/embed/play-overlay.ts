import { button, el, find, icon } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import * as words from "../common/words";

/**
 * Lays a large Play button over a figure that starts paused, until it has been played or stepped. One that already has
 * a picture gets it only if there is no other.
 */
export function offerPlay(experiment: Experiment, stage: HTMLElement, toolbar: HTMLElement): void {
  const framesRun = (): number => experiment.status().lanes.reduce((sum, lane) => sum + lane.frames.length, 0);
  const atFirst = framesRun();
  if (atFirst > 0 && !toolbar.hidden) return;
  const life = new AbortController();
  const play = button(icon("play"), () => experiment.do("pause", { paused: false }), { class: "primary" });
  play.append(words.control.play);
  const overlay = el("div", { class: atFirst ? "play-overlay" : "play-overlay at-start" }, play);
  stage.append(overlay);

  const dismissIfStarted = (): void => {
    if (experiment.paused && framesRun() <= atFirst) return;
    if (play.matches(":focus")) find("button", toolbar).focus({ preventScroll: true });
    overlay.remove();
    life.abort();
  };
  experiment.on("touched", dismissIfStarted, life.signal);
  experiment.on("panel", dismissIfStarted, life.signal);
}
