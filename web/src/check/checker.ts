// Takes code through the sandbox and Go's checker, for the check page and for the lesson's exercises.

import { messageOf } from "../common/dom";
import type { Scorecard } from "../common/generated";
import type { Program } from "../common/program/program";
import * as words from "../common/words";
import { type Corrections, MAX_BYTES, type Refusal, Refused, type Understood } from "./sandbox/protocol";
import { Sandbox } from "./sandbox/sandbox";

/** Either a card and what it rests on, or a refusal. */
export interface Checked {
  card?: Scorecard;
  understood?: Understood;
  refusal?: Refusal;
}

/** Returns a refusal's whole text. */
export function refusalText({ message, line }: Refusal): string {
  return line ? words.fill(words.sandbox.atLine, { line, message }) : message;
}

export class Checker {
  private queue: Promise<unknown> = Promise.resolve();

  /** `program` resolves once the check program runs. */
  constructor(
    private readonly program: () => Promise<Program>,
    private readonly sandbox = new Sandbox(),
  ) {}

  /** The sandbox holds one piece of code, and does one thing at a time. */
  inTurn<T>(work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
    const result = this.queue.then(() => work(this.sandbox));
    this.queue = result.catch(() => {});
    return result;
  }

  /** It resolves for any text. A check that is no longer `wanted` stops early, with nothing. */
  check(source: string, corrections: Corrections, wanted = (): boolean => true): Promise<Checked> {
    return this.inTurn(async () => {
      try {
        return await this.judge(source, corrections, wanted);
      } catch (error) {
        return { refusal: error instanceof Refused ? error.refusal : { message: messageOf(error), retry: true } };
      }
    });
  }

  private async judge(source: string, corrections: Corrections, wanted: () => boolean): Promise<Checked> {
    const bytes = new Blob([source]).size;
    if (!source.trim()) throw new Refused({ message: words.sandbox.empty });
    if (bytes > MAX_BYTES) {
      throw new Refused({
        message: words.fill(words.sandbox.tooLong, { size: Math.ceil(bytes / 1000), limit: MAX_BYTES / 1000 }),
      });
    }
    if (!wanted()) return {};
    const [program] = await Promise.all([this.program(), this.sandbox.start()]);
    const understood = await this.sandbox.ask("prepare", { source, corrections });
    let progress = program.command("begin", understood.given);
    while (progress?.next && wanted()) {
      const machine = progress.next;
      const { turns, hung } = await this.sandbox
        .ask("run", { machine, until: machine.length, lag: machine.lag })
        .catch((error) => {
          if (error instanceof Refused)
            error.refusal.message += ` ${words.fill(words.sandbox.onDevice, { where: machine.where })}`;
          throw error;
        });
      program.giveTurns(turns);
      progress = program.command("ran", { hung });
    }
    if (program.stopped) throw program.stopped;
    return { card: progress?.scorecard, understood };
  }
}
