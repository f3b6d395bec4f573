// Gets pasted code ready to be judged, or says why it cannot be and what would help.

import type { QuickJSWASMModule } from "quickjs-emscripten-core";
import type { Machine } from "../../common/generated";
import * as words from "../../common/words";
import { type Choice, choose } from "./choose";
import { Exhausted, Guest, lineIn, Threw } from "./guest";
import { drawRank, isTiming, lastPart, stepRank } from "./names";
import { type Outline, outlineOf } from "./outline";
import { parseSource } from "./parse";
import {
  ARGUMENTS,
  type Corrections,
  type Facts,
  type GuestSetup,
  Refused,
  type StandIns,
  type Understood,
} from "./protocol";
import { rewrite } from "./rewrite";
import { startersFor } from "./starters";

export interface Prepared {
  script: string;
  setup: Omit<GuestSetup, "machine">;
  understood: Understood;
}

/** Frames of many lengths, about 70 a second, which show what each of a function's numbers follows. */
const UNEVEN: Machine = {
  where: "",
  hz: 120,
  extras: [0.3, 9.1, 3.7, 17.3, 6.9, 0.1, 11.2, 1.6, 12.4, 2.2, 1.1],
  grain: 0,
  lag: 0,
  shown: 0,
  hidden: 0,
  length: 3000,
  hang: Number.MAX_VALUE,
};

/** The search for a line that starts the loop reads about this many characters. */
const STARTER_BUDGET = 400_000;

/** What came of getting one text ready. */
interface Attempt extends Prepared {
  outline: Outline;
  choice: Choice;
  facts: Facts;
  failure?: Refused;
}

function runBriefly(
  quickJS: QuickJSWASMModule,
  script: string,
  setup: Prepared["setup"],
): { facts: Facts; failure?: Refused } {
  const guest = new Guest(quickJS, { ...setup, machine: UNEVEN });
  let failure: Refused | undefined;
  try {
    guest.start(script);
    guest.run(UNEVEN.length, 0, true);
  } catch (error) {
    if (!(error instanceof Refused) || error instanceof Exhausted) throw error;
    failure = error;
  }
  const facts = guest.facts();
  guest.dispose();
  if (!failure && !facts.running && facts.rejected) failure = new Threw(facts.rejected);
  return { facts, failure };
}

/** Makes every call. A game's own update or draw that takes too long is left out of another try. */
function watchCalls(quickJS: QuickJSWASMModule, outline: Outline, standIns: StandIns, shunned: number[] = []): Facts {
  const { facts } = runBriefly(
    quickJS,
    rewrite(outline, () => true),
    { standIns, shunned },
  );
  const slow = facts.stack.findLast((id) => {
    const { name = "", loops, defined } = outline.functions[id] ?? {};
    return !loops && Math.max(stepRank(name), drawRank(name)) > 2 && defined;
  });
  return slow === undefined || shunned.length > 1 ? facts : watchCalls(quickJS, outline, standIns, [...shunned, slow]);
}

/** Runs the code twice: to watch its calls, and then with its update and draw replaced. */
function attempt(quickJS: QuickJSWASMModule, source: string, corrections: Corrections): Attempt {
  const outline = outlineOf(parseSource(source), [corrections.update ?? "", corrections.draw ?? ""].filter(Boolean));
  const standIns = {
    names: [...outline.imported, ...(corrections.standIns ? outline.mayBeMissing : [])],
    called: outline.functions.map(({ name }) => lastPart(name)),
  };
  const watched = watchCalls(quickJS, outline, standIns);
  const choice = choose(outline.functions, watched, corrections);
  const { update, draw, hooks, everyTurn } = choice;
  const script = rewrite(outline, (id) => Boolean(hooks[id]));
  const setup = { standIns, hooks, everyTurn };
  const { facts, failure } = runBriefly(quickJS, script, setup);

  const [dt, alpha] = [update && hooks[update.id]?.dt, draw && hooks[draw.id]?.alpha];
  const understood: Understood = {
    update: update?.name ?? "",
    draw: draw?.name ?? "",
    dtFrom: (dt === ARGUMENTS && update?.dt) || "",
    alphaFrom: (alpha === ARGUMENTS + 1 && draw?.alpha) || "",
    functions: choice.all.filter(({ seen, isLoop }) => seen.calls > 1 && !isLoop).map(({ name }) => name),
    standIns: facts.standIns,
    logs: facts.logs,
    given: {
      timed: dt !== undefined,
      alpha: alpha !== undefined,
      readsClock: facts.readsClock,
      unit: corrections.unit,
      stepMs: corrections.stepMs,
      waiting: corrections.drawTakes === "waiting",
    },
  };
  return { script, setup, understood, outline, choice, facts, failure };
}

/** Returns the first line that gets the loop stepping at a likely rate, or else the one that gets it furthest. */
function findStarter(
  quickJS: QuickJSWASMModule,
  source: string,
  { outline }: Attempt,
  corrections: Corrections,
): string | undefined {
  const seconds = UNEVEN.length / 1000;
  let best: { line?: string; score: number } = { score: 0 };
  // Each try reads the whole text again, and may run until it is stopped.
  let budget = STARTER_BUDGET;
  for (const line of startersFor(outline)) {
    if (budget <= 0) break;
    const { facts, failure, choice } = attempt(quickJS, `${source}\n${line}`, { ...corrections, standIns: true });
    budget -= source.length + (failure && !(failure instanceof Threw) ? STARTER_BUDGET / 2 : 0);
    const likely = facts.validSteps > 4 * seconds && facts.validSteps < 300 * seconds;
    if (likely && !failure && !choice.everyTurn) return line;
    const score =
      facts.turns === 0 && !facts.running
        ? 0
        : 1 + Number(facts.running) + Number(facts.validSteps > 0) + Number(likely);
    if (score > best.score) best = { line, score };
  }
  return best.line;
}

function explainFailure({ failure, outline }: Attempt, corrections: Corrections): Refused | undefined {
  const name = failure instanceof Threw && failure.thrown.message.match(/^'?([\w$]+)'? is not defined$/)?.[1];
  if (!name) return failure;
  const { line } = failure.refusal;
  if (isTiming(name) || corrections.standIns || !outline.mayBeMissing.includes(name)) {
    return new Refused({ message: words.fill(words.sandbox.undeclared, { name }), line });
  }
  return new Refused({ message: words.fill(words.sandbox.missing, { name }), line, standIns: true });
}

/** A stand-in is no number, so a loop that counts with one would be misjudged. */
function explainNumbers({ facts, choice }: Attempt): Refused | undefined {
  const stuck = facts.badDelay || (choice.update && facts.running && facts.validSteps === 0);
  const [name, stack] =
    facts.counted.find(([each]) => isTiming(each)) ?? (stuck ? facts.counted.at(-1) : undefined) ?? [];
  return name
    ? new Refused({ message: words.fill(words.sandbox.needsValue, { name }), line: lineIn(stack ?? "") })
    : undefined;
}

function explainNames({ choice, outline }: Attempt, corrections: Corrections): Refused | undefined {
  for (const role of ["update", "draw"] as const) {
    const name = corrections[role];
    if (name && !choice[role]) return new Refused({ message: words.fill(words.sandbox.noSuchFunction, { name }) });
    if (name && choice[role]?.isLoop) return new Refused({ message: words.fill(words.sandbox.isLoop, { name }) });
  }
  if (choice.update || choice.everyTurn) return undefined;
  const free = (...names: string[]): string | undefined => names.find((name) => !outline.definitions.has(name));
  const dt = outline.script.text.match(/\b(dt|delta|deltaTime)\b/)?.[0] ?? "dt";
  const [update, draw] = [free("update", "updateGame", "updateWorld"), free("draw", "render", "drawGame")];
  return new Refused({ message: words.fill(words.sandbox.noUpdate, { update, dt, draw }) });
}

export function prepare(quickJS: QuickJSWASMModule, source: string, corrections: Corrections): Prepared {
  const tried = attempt(quickJS, source, corrections);
  const { facts } = tried;
  const failure = explainFailure(tried, corrections);
  if (failure) throw failure;
  if (!facts.running) {
    if (facts.turns > 0 && facts.steps > 0)
      throw explainNumbers(tried) ?? new Refused({ message: words.sandbox.stops });
    const add = findStarter(quickJS, source, tried, corrections);
    throw new Refused({ message: add ? words.sandbox.unstarted : words.sandbox.noLoop, add });
  }
  const refusal = explainNumbers(tried) ?? explainNames(tried, corrections);
  if (refusal) throw refusal;
  return tried;
}
