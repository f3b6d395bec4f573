import type { LanePanel } from "../generated";
import type { Experiment } from "./experiment";

/** A change has to last this long before it is worth interrupting a listener for. */
const SETTLE_MS = 500;

/** What every lane starts as. */
const AT_FIRST = { verdict: "steady", health: "good" } as const;

export type Aspect = keyof typeof AT_FIRST;

/** What was last said of a lane. */
export type Told = Record<Aspect, string>;

/** Calls `onChange` when a lane's verdict or health has changed and settled. It keeps `told` up to date. */
export function watchChanges(
  experiment: Experiment,
  told: Told[],
  onChange: (index: number, lane: LanePanel, changed: Aspect[]) => void,
): void {
  const seen: Partial<Record<Aspect, { latest: string; since: number }>>[] = [];
  experiment.on("panel", ({ lanes, paused }) => {
    const now = performance.now();
    for (const list of [seen, told]) list.splice(lanes.length);
    lanes.forEach((lane, index) => {
      const [states, said] = [seen[index] ?? {}, told[index] ?? { ...AT_FIRST }];
      [seen[index], told[index]] = [states, said];
      const changed = (Object.keys(AT_FIRST) as Aspect[]).filter((aspect) => {
        const before = states[aspect];
        const state = before?.latest === lane[aspect] ? before : { latest: lane[aspect], since: now };
        states[aspect] = state;
        if (state.latest === said[aspect] || (!paused && now - state.since < SETTLE_MS)) return false;
        said[aspect] = state.latest;
        return true;
      });
      if (changed.length) onChange(index, lane, changed);
    });
  });
}
