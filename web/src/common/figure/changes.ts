import type { LanePanel } from "../generated";
import type { Experiment } from "./experiment";
import { Settling } from "./settling";

/** What every lane starts as. */
const AT_FIRST = { verdict: "steady", health: "good" } as const;

export type Aspect = keyof typeof AT_FIRST;

/** What was last said of a lane. */
export type Told = Record<Aspect, string>;

/** Calls `onChange` when a lane's verdict or health has changed and settled. It keeps `told` up to date. */
export function watchChanges(
  experiment: Experiment,
  told: Told[],
  onChange: (aspect: Aspect, index: number, lane: LanePanel) => void,
): void {
  const seen: Record<Aspect, Settling>[] = [];
  experiment.on("panel", ({ lanes, paused }) => {
    for (const list of [seen, told]) list.splice(lanes.length);
    lanes.forEach((lane, index) => {
      const states = seen[index] ?? { verdict: new Settling(), health: new Settling() };
      const said = told[index] ?? { ...AT_FIRST };
      [seen[index], told[index]] = [states, said];
      const changed = (Object.keys(AT_FIRST) as Aspect[]).filter(
        (aspect) => states[aspect].hasSettled(lane[aspect], paused) && lane[aspect] !== said[aspect],
      );
      for (const aspect of changed) said[aspect] = lane[aspect];
      for (const aspect of changed) onChange(aspect, index, lane);
    });
  });
}
