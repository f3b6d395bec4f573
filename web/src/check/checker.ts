// Takes a game through the sandbox and Go's checker, for the check page and for the lesson's exercises.

import { messageOf } from "../common/dom";
import type { GameRefusal, Given, Marking, Scorecard, Symptom } from "../common/generated";
import type { Program } from "../common/program/program";
import { type Refusal, Refused } from "../common/sandbox/refusal";
import * as words from "../common/words";
import type { Proposal } from "./fix/propose";
import { type Game, isPaste, PASTE, textOf, withEdits } from "./game/game";
import { holdPasteToLimits } from "./game/limits";
import type { Play } from "./play/saved";
import { Preparer } from "./prepare/preparer";
import type { Built } from "./prepare/requests";
import type { Remarks } from "./runner/protocol";
import { hiddenRunner } from "./runner/runner";
import { lacking, needsValue, unjudgedOf } from "./unjudged";

/** What the reader has said of a bare loop, in place of what would be assumed. */
export interface Corrections extends Pick<Given, "unit" | "stepMs" | "update" | "draw"> {
  drawTakes?: "alpha" | "waiting" | "nothing";
}

export interface Job {
  game: Game;
  corrections: Corrections;
  play?: Play;
  /** An exercise's. It is marked, no comment accepts a fault, and no fix is tried. */
  symptom?: Symptom;
  /** The exercise's own game, if the answer is marked against that. */
  original?: Game;
  signal: AbortSignal;
  /** These hear of the game once it has been seen to run, of the result so far, and of the share of each stage that is done. */
  onBuilt?(built: Built): void;
  onResult?(checked: Checked): void;
  onProgress?(share: number, trying: boolean): void;
}

/** A change that was tried, and what was seen. */
export interface Fix extends Proposal {
  tried: string;
}

/** It has either a card or a refusal. */
export interface Checked {
  card?: Scorecard;
  refusal?: Refusal;
  /** Set if the game may only be waiting for a player. */
  waits?: boolean;
  built?: Built;
  unjudged: string[];
  logs: string[];
  fixes: Fix[];
  marking?: Marking;
}

interface Judged {
  built: Built;
  card?: Scorecard;
  refusal?: GameRefusal;
  remarks?: Remarks;
}

/** Each try is a whole check, so there is a limit to them. */
const [MOST_TRIALS, MOST_STARTERS] = [8, 24];

export class Checker {
  readonly preparer = new Preparer();
  private readonly runner = hiddenRunner();
  private queue: Promise<unknown> = Promise.resolve();
  /** The exercise's game that the program has checked already. */
  private original?: Game;

  /** `program` resolves once the check program runs. */
  constructor(private readonly program: () => Promise<Program>) {}

  /** It resolves for any game, with what it has so far if it is aborted. Checks run one at a time. */
  check(job: Job): Promise<Checked> {
    const checked: Checked = { unjudged: [], logs: [], fixes: [] };
    const cancel = (): void => {
      this.runner.stop();
      this.preparer.cancel();
    };
    const result = this.queue.then(async () => {
      job.signal.addEventListener("abort", cancel);
      try {
        await this.complete(job, checked);
      } catch (error) {
        const message = job.signal.aborted ? words.checker.cancelled : messageOf(error);
        if (!checked.card) checked.refusal = error instanceof Refused ? error.refusal : { message, retry: true };
      }
      job.signal.removeEventListener("abort", cancel);
      this.runner.stop();
      return checked;
    });
    this.queue = result;
    return result;
  }

  private async complete(job: Job, checked: Checked): Promise<void> {
    job.signal.throwIfAborted();
    if (isPaste(job.game)) holdPasteToLimits(await textOf(job.game, PASTE));
    job.onProgress?.(0, false);
    const [built] = await Promise.all([this.preparer.ask("build", job.game), this.runner.open()]);
    checked.built = built;
    if (job.original && job.original !== this.original) {
      await this.judge(job, await this.preparer.ask("build", job.original), { original: true });
      this.original = job.original;
    }
    const first = await this.judge(job, built);
    const started = first.refusal?.unstarted && built.wanted.length === 0 ? await this.start(job, built) : undefined;
    const { card, refusal, remarks, built: ran } = started ?? first;
    const plan = card?.clues.plan;
    const said = [plan?.step, plan?.draw].map((point) => ran.points[point ?? -1]?.name ?? "");
    const added = started ? [words.fill(words.sandbox.started, { line: started.line })] : [];
    Object.assign(checked, { built: ran, logs: remarks?.logs ?? [], waits: refusal?.waits });
    checked.unjudged = [...added, ...(card?.unjudged ?? []), ...unjudgedOf(ran, remarks, said)];
    const doubt = remarks && needsValue(remarks, card?.findings[0]?.id === "never-steps");
    if (doubt) throw new Refused(doubt);
    const lack = refusal && lacking(ran, remarks);
    if (lack && !refusal.unstarted) checked.unjudged.push(refusal.text);
    if (lack) throw new Refused({ message: lack });
    if (refusal || !card)
      throw new Refused({ message: refusal?.text ?? "", file: refusal?.file, line: refusal?.line || undefined });
    checked.card = card;
    if (job.symptom) checked.marking = (await this.program()).command("mark", { symptom: job.symptom });
    else await this.tryFixes({ ...job, game: started?.game ?? job.game }, checked, card);
  }

  /** Runs a game on every device, unless it is refused on the first. */
  private async judge(job: Job, built: Built, { trial = false, original = false } = {}): Promise<Judged> {
    const { corrections, play, signal } = job;
    const program = await this.program();
    let progress = program.command("begin", {
      ...corrections,
      points: built.points,
      accepted: job.symptom ? [] : built.accepted,
      paste: built.page === undefined || isPaste(job.game),
      played: play?.length,
      trial,
      original,
    });
    let remarks: Remarks | undefined;
    while (progress?.next) {
      signal.throwIfAborted();
      const { machine, done, ...task } = progress.next;
      job.onProgress?.(done, trial);
      const setup = { ...task, game: built.runnable, machine, play: play?.inputs, shown: false };
      const stretch = await this.runner
        .start(setup, { until: machine.length, lag: machine.lag, inputs: [] })
        .catch((error) => {
          if (error instanceof Refused && remarks && !error.refusal.retry) {
            error.refusal.message += ` ${words.fill(words.sandbox.onDevice, { where: machine.where })}`;
          }
          throw error;
        });
      program.giveTurns(stretch.turns);
      progress = program.command("ran", stretch.ending);
      if (!remarks && !trial && progress?.next) job.onBuilt?.(built);
      remarks ??= stretch.remarks;
    }
    if (program.stopped) throw program.stopped;
    return { built, remarks, card: progress?.scorecard, refusal: progress?.refusal };
  }

  /** Does the same for code that Steplab has changed, where any failure only means that the change is no good. */
  private async attempt(job: Job, game: Game, trial: boolean): Promise<Judged | undefined> {
    try {
      return await this.judge(job, await this.preparer.ask("build", game), { trial });
    } catch (error) {
      job.signal.throwIfAborted();
      if (error instanceof Refused) return undefined;
      throw error;
    }
  }

  /** Looks for a line that starts a loop with no page, such as a class that nothing makes. */
  private async start(job: Job, built: Built): Promise<(Judged & { game: Game; line: string }) | undefined> {
    const [file = PASTE] = Object.values(built.runnable.sources);
    const source = await textOf(job.game, file);
    for (const line of (await this.preparer.ask("starters", job.game)).slice(0, MOST_STARTERS)) {
      const game = withEdits(job.game, new Map([[file, `${source.trimEnd()}\n${line}\n`]]));
      const judged = await this.attempt(job, game, false);
      if (judged?.card && judged.card.findings[0]?.id !== "never-steps") return { ...judged, game, line };
    }
    return undefined;
  }

  private async tryFixes(job: Job, checked: Checked, card: Scorecard): Promise<void> {
    job.onResult?.(checked);
    if (!card.findings.some(({ edit }) => edit)) return;
    const program = await this.program();
    const cured = new Set<number>();
    let trials = 0;
    for (const proposal of await this.preparer.ask("propose", [job.game, card])) {
      if (proposal.findings.some((finding) => cured.has(finding)) || ++trials > MOST_TRIALS) continue;
      const judged = await this.attempt(job, withEdits(job.game, proposal.texts), true);
      const outcome = judged?.card && program.command("tried", { findings: proposal.findings });
      if (!outcome?.cures) continue;
      for (const finding of proposal.findings) cured.add(finding);
      checked.fixes.push({ ...proposal, tried: outcome.text });
      job.onResult?.(checked);
    }
  }
}
