// The element may let this frame go while it is far off screen. It holds what the next frame needs to carry on.

import type { Told } from "../common/figure/changes";
import type { Experiment } from "../common/figure/experiment";
import type { Pair } from "../common/generated";
import type { Host } from "./host";

export interface Kept {
  edits: Pair[];
  /** What the page has last heard of each lane. */
  told: Told[];
  /** The author's scene, as the reader has changed it. */
  code?: string;
}

/** Gives the element the figure's state, and the pause, whenever either changes. */
export function keepState(experiment: Experiment, host: Host, state: () => Kept, paused: () => boolean): void {
  const describe = (): string => JSON.stringify([paused(), state()]);
  let last = describe();
  const report = (): void => {
    if (last === describe()) return;
    last = describe();
    host.report({ steplab: "keep", paused: paused(), state: state() });
  };
  experiment.on("touched", report);
  experiment.on("panel", report);
}
