import type { Row } from "../generated";
import * as words from "../words";
import type { Context } from "./context";

/** Puts a row's loop into a lane. The index after the last lane adds one. */
export function putInLane({ experiment, announce, complain }: Context, row: Row, lane: number): void {
  const indexes = experiment.setup.lanes.map((_, index) => index);
  const refusal = lane === indexes.length ? experiment.do("lanes", { indexes: [...indexes, 0] }) : undefined;
  const error = refusal || experiment.do("amend", { lane, query: row.query });
  const changed = experiment.setup.lanes[lane];
  if (error) complain(error);
  else if (changed) announce(words.fill(words.capture.nowRuns, { letter: changed.letter, title: row.name }));
}

/** Reports whether a lane has all the settings of a row. */
export function laneRuns({ experiment }: Context, row: Row, lane: number): boolean {
  return [...new URLSearchParams(row.query)].every(([key, text]) => experiment.values(key)[lane]?.text === text);
}
