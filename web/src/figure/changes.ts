import type { LanePanel } from "../generated";
import type { Experiment } from "./experiment";

/** A change has to last this long before it is worth interrupting a listener for. */
const SETTLE_MS = 500;

/** What every lane starts as. */
const AT_FIRST = { verdict: "steady", health: "good" } as const;

export type Aspect = keyof typeof AT_FIRST;

interface Seen {
  told: string;
  latest: string;
  since: number;
}

/** Calls `onChange` when a lane's verdict or health has changed and settled. */
export function watchChanges(
  experiment: Experiment,
  onChange: (index: number, lane: LanePanel, changed: Aspect[]) => void,
): void {
  const seen: Map<Aspect, Seen>[] = [];
  experiment.on("panel", ({ lanes, paused }) => {
    const now = performance.now();
    seen.length = Math.min(seen.length, lanes.length);
    lanes.forEach((lane, index) => {
      const states = seen[index] ?? new Map<Aspect, Seen>();
      seen[index] = states;
      const changed = (Object.keys(AT_FIRST) as Aspect[]).filter((aspect) => {
        const state = states.get(aspect) ?? { told: AT_FIRST[aspect], latest: AT_FIRST[aspect], since: now };
        states.set(aspect, state);
        if (lane[aspect] !== state.latest) Object.assign(state, { latest: lane[aspect], since: now });
        if (state.latest === state.told || (!paused && now - state.since < SETTLE_MS)) return false;
        state.told = state.latest;
        return true;
      });
      if (changed.length) onChange(index, lane, changed);
    });
  });
}
