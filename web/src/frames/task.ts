import { button, el, setText } from "../common/dom";
import type { Ask } from "../common/generated";
import { LoadError } from "../common/program/load";
import * as words from "../common/words";
import type { Announce } from "./context";
import { Latest } from "./latest";

/** A listener hears of progress no more often than this. */
const ANNOUNCE_EVERY_MS = 5000;

export interface Attempt {
  signal: AbortSignal;
  /** Names what is being done now, and returns the function that takes its progress. */
  stage(label: string): (share: number) => void;
  /** Set once the reader has asked to try again. */
  retry: boolean;
}

type Work = (attempt: Attempt) => Promise<void>;

/** Thrown by work that needs the reader to choose. `answer` returns the work to do with the value that they chose. */
export class Question extends Error {
  constructor(
    readonly ask: Ask,
    readonly answer: (value: string) => Work,
  ) {
    super(ask.text);
  }
}

/** Shows long work: its progress, a way to cancel it, and why it failed. */
export class Task {
  private readonly label = el("span");
  private readonly progress = el("progress", { max: 1 });
  private readonly cancel = button(words.capture.cancel, () => this.cancelled());
  private readonly running = el(
    "div",
    { class: "task-running", hidden: true },
    el("label", {}, this.label, this.progress),
    this.cancel,
  );
  private readonly outcome = el("div", { class: "task-outcome" });
  readonly element = el("div", { class: "task" }, this.running, this.outcome);
  private readonly latest: Latest;
  private opener?: HTMLElement;
  private work?: Work;

  /** `unchanged` reassures the reader after work that did not finish. */
  constructor(
    private readonly announce: Announce,
    private readonly unchanged: string,
    lifetime?: AbortSignal,
  ) {
    this.latest = new Latest((message, error) => this.fail(message, error), lifetime);
  }

  /** Starts work, in place of any that is running. */
  start(work: Work, retry = false): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !this.element.contains(focused)) this.opener = focused;
    this.work = work;
    this.running.hidden = false;
    if (this.outcome.contains(focused)) this.cancel.focus();
    this.outcome.replaceChildren();
    this.latest.run(async (signal) => {
      await work({ signal, retry, stage: (label) => this.stage(label) });
      if (!signal.aborted) this.end();
    });
  }

  get started(): boolean {
    return this.work !== undefined;
  }

  /** Ends any work, and takes away what was said of it. */
  stop(): void {
    this.latest.abort();
    this.end();
  }

  private stage(label: string): (share: number) => void {
    setText(this.label, `${label}…`);
    this.progress.value = 0;
    this.announce(`${label}.`);
    let announced = performance.now();
    return (share) => {
      this.progress.value = share;
      if (performance.now() - announced < ANNOUNCE_EVERY_MS) return;
      announced = performance.now();
      this.announce(`${label}: ${Math.round(100 * share)}%.`);
    };
  }

  private end(...outcome: HTMLElement[]): void {
    if (this.running.contains(document.activeElement)) this.opener?.focus({ preventScroll: true });
    this.running.hidden = true;
    this.outcome.replaceChildren(...outcome);
  }

  private cancelled(): void {
    this.latest.abort();
    this.remark(words.fill(words.capture.cancelled, { unchanged: this.unchanged }));
  }

  /** Says something in the place of a failure. */
  remark(text: string): void {
    this.end(el("p", { class: "help" }, text));
    this.announce(text);
  }

  private ask({ ask: { text, menu }, answer }: Question): void {
    const answers = menu.options.map(({ value, label }) => button(label, () => this.start(answer(value))));
    const group = el(
      "div",
      { class: "buttons", role: "group", "aria-label": menu.label },
      `${menu.label}:`,
      ...answers,
    );
    this.end(el("div", { class: "task-question" }, el("p", { role: "alert" }, `${text}.`), group));
  }

  private fail(message: string, error: unknown): void {
    if (error instanceof Question) {
      this.ask(error);
      return;
    }
    const box = el("div", { class: "task-failure" }, el("p", { role: "alert" }, `${message} ${this.unchanged}`));
    const { work } = this;
    if (error instanceof LoadError && work) {
      box.append(button(words.load.retry, () => this.start(work, true)));
      if (error.stale) box.append(button(words.load.reload, () => location.reload()));
    }
    this.end(box);
  }
}
