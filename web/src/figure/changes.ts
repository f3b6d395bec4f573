import type { LanePanel } from "../generated";
import type { Experiment } from "./experiment";

/** A verdict has to last this long before it is worth interrupting a listener for. */
const SETTLE_MS = 500;

/** Calls `onChange` when a lane's verdict has changed and settled. Every lane starts as steady. */
export function watchVerdicts(experiment: Experiment, onChange: (index: number, lane: LanePanel) => void): void {
  const seen: { told: string; latest: string; since: number }[] = [];
  experiment.on("panel", ({ lanes, paused }) => {
    const now = performance.now();
    seen.length = Math.min(seen.length, lanes.length);
    lanes.forEach((lane, index) => {
      const state = seen[index] ?? { told: "steady", latest: "steady", since: now };
      seen[index] = state;
      if (lane.verdict !== state.latest) Object.assign(state, { latest: lane.verdict, since: now });
      if (state.latest !== state.told && (paused || now - state.since >= SETTLE_MS)) {
        state.told = state.latest;
        onChange(index, lane);
      }
    });
  });
}
