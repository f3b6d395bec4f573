import { button, el, find, unbroken } from "../common/dom";
import type { Scorecard } from "../common/generated";
import { pageLink } from "../common/language";
import * as words from "../common/words";
import type { Checked } from "./checker";
import { findingOf, refusalOf, tableOf, verdictOf } from "./report";
import type { Corrections, Refusal } from "./sandbox/protocol";

/** What a result can ask the page to do. */
export interface Actions {
  correct(changes: Corrections): void;
  append(line: string): void;
  goToLine(line: number): void;
  watch(device: string): void;
  getCode(): void;
  retry(): void;
}

/** The check page's column of results. */
export class Results {
  private readonly status: HTMLElement;
  private readonly details: HTMLElement;

  constructor(
    private readonly element: HTMLElement,
    private readonly actions: Actions,
  ) {
    this.status = find(".status", element);
    this.details = find(".details", element);
  }

  /** Marks what is on show as out of date. */
  wait(): void {
    this.element.ariaBusy = "true";
  }

  show({ card, refusal }: Checked): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.ariaBusy = "false";
    if (card) this.showCard(card);
    if (refusal) this.showRefusal(refusal);
    // The button that asked for this has gone.
    if (hadFocus) this.status.focus({ preventScroll: true });
  }

  private showCard(card: Scorecard): void {
    const { actions } = this;
    const findings = card.findings.map((fault) => {
      const { stepMs } = fault;
      return findingOf(fault, stepMs !== undefined && button(words.checker.useStep, () => actions.correct({ stepMs })));
    });
    const next = [
      button(words.checker.watchIt, () => actions.watch("")),
      button(words.code.get, actions.getCode, { class: "primary" }),
    ];
    this.status.replaceChildren(verdictOf(card));
    this.details.replaceChildren(
      el("div", {}, tableOf(card, actions.watch), el("p", { class: "help" }, unbroken(words.checker.cardHelp))),
      el("ol", { class: "faults", "aria-label": words.lab.findings }, ...findings),
      el("div", { class: "buttons" }, ...next),
    );
  }

  private showRefusal(refusal: Refusal): void {
    const { actions } = this;
    const { add, line, standIns, foreign, retry } = refusal;
    const primary = { class: "primary" };
    const view = refusalOf(
      refusal,
      add !== undefined && button(words.checker.addLine, () => actions.append(add), primary),
      Boolean(standIns) && button(words.checker.useStandIns, () => actions.correct({ standIns: true }), primary),
      Boolean(retry) && button(words.load.retry, actions.retry, primary),
      line !== undefined && button(words.fill(words.checker.goTo, { line }), () => actions.goToLine(line)),
      Boolean(foreign) && el("a", { href: pageLink("frames.html") }, words.checker.yourFrames),
      Boolean(foreign) && button(words.code.get, actions.getCode),
    );
    this.status.replaceChildren(view);
    this.details.replaceChildren();
  }
}
