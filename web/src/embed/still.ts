import type { Experiment } from "../common/figure/experiment";

/** The moment that `steplab render` shows by default, and the latest that is worth waiting for. */
const [USUAL_SECONDS, MOST_SECONDS] = [3, 60];

/**
 * Gives a figure that will not move by itself something to show: the moment of its poster, if the author has named
 * that, or else enough frames to fill its views.
 */
export function showStill(experiment: Experiment, poster: string | undefined, hasViews: boolean): void {
  const named = Number.parseFloat(poster ?? "");
  if (named >= 0) experiment.do("skip", { seconds: Math.min(named, MOST_SECONDS) });
  else if (hasViews) experiment.do("skip", { seconds: USUAL_SECONDS });
}
