// Chooses which of a paste's functions are its update and its draw, from a short run in which every call was watched.

import { drawRank, isAside, isRoutine, lastPart, stepRank } from "./names";
import { alphaIn, isCalledUnevenly, type Time, timeIn } from "./numbers";
import type { Named } from "./outline";
import type { Corrections, Facts, Hook, Seen } from "./protocol";

export interface Candidate extends Named {
  id: number;
  seen: Seen;
  time?: Time;
  /** Set if it is the loop itself, which must run as it was written. */
  isLoop: boolean;
}

export interface Choice {
  update?: Candidate;
  draw?: Candidate;
  hooks: (Hook | null)[];
  /** Set if there is nothing to replace, and the loop cannot know the time: each of its turns is then a step. */
  everyTurn: boolean;
  all: Candidate[];
}

const NEVER: Seen = { calls: 0, scheduled: 0, clocked: 0, inside: [], samples: [], order: Infinity };

function best(list: Candidate[], score: (candidate: Candidate) => number): Candidate | undefined {
  return list.toSorted((a, b) => score(b) - score(a) || a.seen.order - b.seen.order)[0];
}

const isInside = (inner: Candidate, outer: Candidate | undefined): boolean =>
  inner.seen.inside.includes(outer?.id ?? -1);
const hasDt = ({ time }: Candidate): boolean => Boolean(time?.plausible && !(time.counts && !time.constant));

/** An accumulator calls it: it is given no time that varies, and not equally often in every frame. */
function isFixedStep(candidate: Candidate): boolean {
  const { time, seen, name } = candidate;
  return isCalledUnevenly(seen) && (time?.plausible ? time.constant : stepRank(name) > 2);
}

function chooseUpdate(callable: Candidate[], readsClock: boolean): Candidate | undefined {
  const named = callable.filter(({ name, seen, keepsTime, time }) => {
    // One that works out its own dt from the clock is part of the loop.
    const timesItself = keepsTime && seen.clocked > 0 && !time?.plausible;
    return stepRank(name) > 1 && seen.calls > 0 && !timesItself;
  });
  // A game's update calls many others. Only one that is given its time in a new way counts instead.
  const retimes = (inner: Candidate, outer: Candidate): boolean =>
    (isFixedStep(inner) && !isFixedStep(outer)) ||
    (hasDt(inner) && !hasDt(outer) && (stepRank(inner.name) > 2 || !inner.time?.constant));
  const outermost = named.filter((inner) =>
    named.every((outer) => outer === inner || !isInside(inner, outer) || retimes(inner, outer)),
  );
  const score = (each: Candidate): number => stepRank(each.name) + (hasDt(each) ? 2 : 0) + (isFixedStep(each) ? 3 : 0);
  const unreached = callable.filter(({ name, seen, gated }) => stepRank(name) > 1 && seen.calls === 0 && gated);
  const root = ({ name }: Candidate): string => name.replace(/[^.]*$/, "");
  const drawsOn = (each: Candidate): boolean =>
    !each.defined && callable.some((other) => drawRank(other.name) > 0 && root(other) === root(each));
  const mayStep = (each: Candidate): boolean => {
    const drawing = callable.some((outer) => drawRank(outer.name) > 0 && (outer === each || isInside(each, outer)));
    const isGivenTime = hasDt(each) && (each.time?.constant ? each.time.index === 0 : each.time?.follows);
    const isLeaf = each.seen.calls > 0 && !each.keepsTime && !callable.some((inner) => isInside(inner, each));
    // With no clock, whatever the loop calls beside its drawing runs at the game's rate.
    const isWork = (isLeaf && isRoutine(each.name)) || (each.seen.calls > 5 && !readsClock && !drawsOn(each));
    return each.command && !drawing && !isAside(each.name) && (isGivenTime || isWork);
  };
  const chosen = best(outermost, (each) => score(each) + (named.some((outer) => isInside(each, outer)) ? 2 : 0));
  return chosen ?? best(unreached, score) ?? best(callable.filter(mayStep), score);
}

function chooseDraw(callable: Candidate[], update: Candidate | undefined): Candidate | undefined {
  const apart = callable.filter(
    (each) => each !== update && drawRank(each.name) > 0 && !(update && isInside(update, each)),
  );
  const called = apart.filter(({ seen }) => seen.calls > 0);
  const blends = (each: Candidate): boolean => drawRank(each.name) > 1 && alphaIn(each.seen, false) !== undefined;
  const outermost = called.filter((inner) => !called.some((outer) => outer !== inner && isInside(inner, outer)));
  const score = (each: Candidate): number =>
    drawRank(each.name) + (blends(each) ? 2 : 0) - (isInside(each, update) ? 10 : 0);
  return best(outermost, score) ?? apart.find(({ name }) => /^(draw|render)$/.test(name));
}

export function choose(functions: Named[], facts: Facts, corrections: Corrections): Choice {
  const all = functions.map((named, id): Candidate => {
    const seen = facts.seen[id] ?? NEVER;
    return { ...named, id, seen, time: timeIn(seen), isLoop: named.loops || seen.scheduled > seen.calls / 2 };
  });
  // What is called once is setting something up, unless the run got no further.
  const regular = ({ seen, gated }: Candidate): boolean => seen.calls !== 1 || gated || facts.turns < 3;
  const callable = all.filter((each) => !each.isLoop && regular(each));
  const named = (name = ""): Candidate | undefined =>
    all.find((each) => each.name === name) ??
    all.find((each) => each.name.endsWith(`.${name}`) || lastPart(each.name) === lastPart(name));

  let update = corrections.update ? named(corrections.update) : chooseUpdate(callable, facts.readsClock);
  const draw = corrections.draw ? named(corrections.draw) : chooseDraw(callable, update);
  // Many small games move things as they draw them. That will not do if the loop has a dt that goes elsewhere.
  if (!update && !corrections.update && draw?.seen.calls && drawRank(draw.name) > 1 && !draw.keepsTime) {
    if (!facts.readsClock || hasDt(draw) || isCalledUnevenly(draw.seen)) update = draw;
  }
  const everyTurn = !update && !corrections.update && !facts.readsClock;

  const hooks = all.map((each): Hook | null => {
    const holds = [update, draw].some((inner) => inner && isInside(inner, each));
    if (each.isLoop || holds || each.seen.calls < 2) return null;
    return drawRank(each.name) > 0 && each.command
      ? {}
      : /update|tick|step|move/i.test(lastPart(each.name))
        ? { tries: true }
        : null;
  });
  if (update) {
    const time = update.time?.plausible || stepRank(update.name) > 2 || corrections.update ? update.time : undefined;
    // One that was never reached may yet be, on another device.
    const dt = update.seen.calls === 0 && update.hasArguments ? 0 : time?.index;
    hooks[update.id] = { steps: true, dt, counts: time?.counts, draws: draw && isInside(draw, update) };
  }
  if (draw) {
    const { drawTakes } = corrections;
    const alpha =
      drawTakes === "nothing" || drawRank(draw.name) === 1 ? undefined : alphaIn(draw.seen, Boolean(drawTakes));
    hooks[draw.id] = { ...(draw === update ? hooks[draw.id] : {}), draws: true, alpha };
  }
  return { update, draw, hooks, everyTurn, all };
}
