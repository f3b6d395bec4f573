// Proposes changes to the reader's own code. None is shown until a check of the changed game has found it a cure.

import type { FindingInCode, Scorecard } from "../../common/generated";
import { type Game, textOf } from "../game/game";
import type { Build } from "../prepare/build";
import type { Site } from "../prepare/watch";
import { accumulator } from "./accumulator";
import { applyTo, type Edit, type Hunk } from "./edits";
import { scaled, unrounded } from "./lines";
import { Loop } from "./loop";
import * as schedule from "./schedule";
import { ownTime, sharedTime } from "./time";

export interface Proposal {
  /** The indexes of the findings that it is meant to cure. */
  findings: number[];
  /** The new text of each file that it changes. */
  texts: Map<string, string>;
  hunks: Hunk[];
}

type Way = { findings: number[]; edits: Edit[] };
type Line = { finding: number; site: Site; rounds: boolean };

/** Returns one way for all the lines that can be rewritten. They often cure a game only together. */
function wayForLines(lines: Line[], build: Build, { clues: { times } }: Scorecard): Way {
  const blind = lines.filter(({ site, rounds }) => !rounds && !ownTime(site, build, times));
  const shared =
    blind.length > 0
      ? sharedTime(
          blind.map(({ site }) => site),
          build,
          times,
        )
      : undefined;
  const edits = lines.flatMap(({ finding, site, rounds }) => {
    const time = rounds ? undefined : (ownTime(site, build, times) ?? shared);
    const edit = time ? scaled(site, time) : unrounded(site);
    return edit ? [{ ...edit, finding }, ...(time?.edits ?? [])] : [];
  });
  // Two lines may need the same new variable, or go by the same one.
  const isFirst = (edit: Edit, n: number): boolean =>
    edits.findIndex(({ script, from, to }) => script === edit.script && from === edit.from && to === edit.to) === n;
  return { findings: [...new Set(edits.flatMap(({ finding }) => finding ?? []))], edits: edits.filter(isFirst) };
}

function waysForLoop({ edit, point }: FindingInCode, loop: Loop): schedule.Ways {
  const site = loop.build.sites[point] as Site;
  const rewritten = accumulator(loop);
  const ways: Partial<Record<FindingInCode["edit"], () => schedule.Ways>> = {
    hold: () => [...rewritten, ...schedule.hold(loop)],
    unthrottle: () => [...rewritten, ...schedule.catchUp(loop), ...schedule.replaceThrottle(loop)],
    frames: () => [...rewritten, ...schedule.useFrames(loop)],
    accumulator: () => rewritten,
    clamp: () => schedule.clamp(loop),
    start: () => schedule.startClock(loop),
    reset: () => schedule.resetClock(site),
    fill: () => schedule.fill(loop),
    while: () => [...schedule.catchUp(loop), ...schedule.repeatStep(loop), ...schedule.replaceThrottle(loop)],
    remainder: () => [...schedule.keepRemainder(loop), ...schedule.catchUp(loop)],
    drop: () => schedule.dropDebt(loop),
    alpha: () => schedule.giveAlpha(loop),
    continue: () => schedule.keepGoing(site),
    press: () => schedule.keepPress(loop),
  };
  return ways[edit]?.() ?? [];
}

export function proposalsFor(game: Game, build: Build, card: Scorecard): Promise<Proposal[]> {
  const loop = new Loop(build, card);
  const linesOf = (finding: number, points: number[], rounds = false): Line[] =>
    points.map((point) => ({ finding, site: build.sites[point] as Site, rounds }));
  const each = card.findings.map(({ edit, point, also }, n) =>
    edit === "scale" || edit === "unround" ? linesOf(n, [point, ...also], edit === "unround") : [],
  );
  const guilty = each.filter((lines) => lines.length > 0);
  const ways: Way[] = [
    wayForLines(guilty.flat(), build, card),
    ...card.findings.flatMap((finding, n) => [
      ...waysForLoop(finding, loop).map((edits) => ({ findings: [n], edits })),
      // A library may not let its loop be held.
      wayForLines(finding.edit === "hold" ? linesOf(n, card.clues.byFrames) : [], build, card),
    ]),
    ...(guilty.length > 1 ? guilty.map((lines) => wayForLines(lines, build, card)) : []),
  ];
  return Promise.all(ways.filter(({ edits }) => edits.length > 0).map((way) => proposalOf(game, way)));
}

async function proposalOf(game: Game, { findings, edits }: Way): Promise<Proposal> {
  const proposal: Proposal = { findings, texts: new Map(), hunks: [] };
  for (const file of new Set(edits.map(({ script }) => script.file))) {
    const { text, hunks } = applyTo(
      await textOf(game, file),
      edits.filter(({ script }) => script.file === file),
    );
    proposal.texts.set(file, text);
    proposal.hunks.push(...hunks);
  }
  return proposal;
}
