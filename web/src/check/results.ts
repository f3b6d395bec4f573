import { button, el, find, setText } from "../common/dom";
import type { FindingInCode, Scorecard } from "../common/generated";
import { markUp, pageLink } from "../common/language";
import { placeOf, type Refusal } from "../common/sandbox/refusal";
import * as words from "../common/words";
import type { Checked, Corrections, Fix } from "./checker";
import { cardOf, diffOf, findingOf, refusalOf, unjudgedList, verdictOf } from "./report";
import { hunksFor } from "./result";

/** What a result can ask the page to do. */
export interface Actions {
  correct(changes: Corrections): void;
  apply(fix: Fix): void;
  goToLine(line: number, file?: string): void;
  watch(device: string): void;
  loadOutside(addresses: string[]): void;
  getCode(): void;
  run(): void;
  cancel(): void;
}

const PRIMARY = { class: "primary" };

/** The check page's column of results. */
export class Results {
  private readonly status: HTMLElement;
  private readonly details: HTMLElement;
  private readonly doing = el("span");
  private readonly bar = el("progress", { max: 1 });
  private readonly progress: HTMLElement;
  /** The card that is on show. Its fixes come later, and go in the places that wait for them. */
  private card?: Scorecard;
  private places: HTMLElement[] = [];

  constructor(
    private readonly element: HTMLElement,
    private readonly actions: Actions,
  ) {
    this.status = find(".status", element);
    this.details = find(".details", element);
    const cancel = button(words.checker.cancel, actions.cancel);
    this.progress = el("div", { class: "progress", hidden: true }, el("label", {}, this.doing, this.bar), cancel);
    element.prepend(this.progress);
  }

  /** Marks what is on show as out of date. */
  wait(): void {
    this.element.ariaBusy = "true";
    this.element.classList.add("stale");
    // Its fixes are for code that has gone.
    for (const place of this.places) place.inert = true;
  }

  showProgress(share: number, trying: boolean): void {
    this.progress.hidden = false;
    setText(this.doing, trying ? words.checker.trying : words.checker.running);
    this.bar.value = share;
  }

  /** Asks for a click before code is run, and says why. */
  hold(why: string): void {
    const run = el("div", { class: "buttons" }, button(words.checker.run, this.actions.run, PRIMARY));
    this.replace([el("div", { class: "outcome held" }, el("h2", {}, words.checker.held), el("p", {}, why), run)], []);
    this.finish();
  }

  /** Says that nothing more is coming. */
  finish(cancelled = false): void {
    for (const [n, place] of this.places.entries()) {
      if (!cancelled && this.card?.findings[n]?.edit && !place.hasChildNodes())
        place.append(el("p", { class: "help" }, words.checker.noFix));
    }
    if (this.progress.contains(document.activeElement)) this.status.focus({ preventScroll: true });
    this.progress.hidden = true;
    this.element.ariaBusy = "false";
  }

  show(checked: Checked): void {
    const { card, refusal, unjudged, logs, built, fixes } = checked;
    const beside = [this.outside(built?.wanted ?? []), unjudgedList(unjudged)].filter((each) => each !== false);
    const console = logs.length
      ? [
          el(
            "details",
            { class: "console" },
            el("summary", {}, words.checker.console),
            el("pre", { class: "fix" }, logs.join("\n")),
          ),
        ]
      : [];
    if (refusal) this.replace([this.refusalView(refusal)], [...beside, ...console]);
    else if (card && card !== this.card) this.showCard(card, beside, console);
    for (const fix of fixes) {
      for (const n of fix.findings)
        if (!this.places[n]?.hasChildNodes()) this.places[n]?.append(...this.fixView(fix, n));
    }
  }

  private replace(status: Node[], details: Node[]): void {
    const hadFocus = [this.status, this.details].some((part) => part.contains(document.activeElement));
    [this.card, this.places] = [undefined, []];
    this.element.classList.remove("stale");
    this.status.replaceChildren(...status);
    this.details.replaceChildren(...details);
    // The button that asked for this has gone.
    if (hadFocus) this.status.focus({ preventScroll: true });
  }

  /** What was not judged stands right under a good verdict, and after the faults of a bad one. */
  private showCard(card: Scorecard, beside: Node[], last: Node[]): void {
    const { actions } = this;
    const places = card.findings.map(() => el("div", { class: "tried" }));
    const findings = card.findings.map((fault, n) => this.findingView(fault, places[n] as HTMLElement));
    const list = el("ol", { class: "faults", "aria-label": words.lab.findings }, ...findings);
    const next = [button(words.checker.watchIt, () => actions.watch("")), button(words.code.get, actions.getCode)];
    const placed = card.findings.some(({ severity, line }) => severity !== "note" && line > 0);
    const accept = el("p", { class: "help", hidden: !placed }, ...markUp(words.checker.howToAccept));
    const first = card.health === "good" ? [...beside, list] : [list, accept, ...beside];
    this.replace(
      [verdictOf(card)],
      [...first, cardOf(card, actions.watch), ...last, el("div", { class: "buttons" }, ...next)],
    );
    [this.card, this.places] = [card, places];
  }

  private findingView(fault: FindingInCode, fixPlace: HTMLElement): HTMLElement {
    const { file, line, stepMs, lesson } = fault;
    const place = line > 0 && button(placeOf(file, line), () => this.actions.goToLine(line, file), { class: "place" });
    return findingOf(
      fault,
      place,
      fixPlace,
      lesson !== undefined &&
        el("p", { class: "help" }, el("a", { href: `inside.html#${lesson}`, target: "_blank" }, words.checker.lesson)),
      stepMs !== undefined && button(words.checker.useStep, () => this.actions.correct({ stepMs })),
    );
  }

  private fixView(fix: Fix, finding: number): Node[] {
    const hunks = hunksFor(fix, finding);
    const { length } = fix.findings;
    const apply = button(
      length > 1 ? words.fill(words.checker.applyAll, { number: length }) : words.checker.apply,
      () => this.actions.apply(fix),
      PRIMARY,
    );
    const figure = el(
      "figure",
      {},
      el("figcaption", {}, words.checker.fix),
      ...diffOf(hunks, hunks.length > 1 || hunks[0]?.line !== this.card?.findings[finding]?.line),
    );
    return [
      figure,
      el("div", { class: "apply" }, apply, finding === fix.findings[0] && el("p", { class: "help" }, fix.tried)),
    ];
  }

  private outside(addresses: string[]): HTMLElement | false {
    const load = button(words.checker.loadOutside, () => this.actions.loadOutside(addresses), PRIMARY);
    const list = el("ul", {}, ...addresses.map((address) => el("li", {}, el("code", {}, address))));
    return addresses.length > 0 && el("section", { class: "outside" }, el("p", {}, words.checker.outside), list, load);
  }

  private refusalView(refusal: Refusal): HTMLElement {
    const { actions } = this;
    const { file, line, foreign, retry } = refusal;
    return refusalOf(
      refusal,
      Boolean(retry) && button(words.load.retry, actions.run, PRIMARY),
      line !== undefined &&
        line > 0 &&
        button(words.fill(words.checker.goTo, { line }), () => actions.goToLine(line, file)),
      Boolean(foreign) && el("a", { href: pageLink("frames.html") }, words.checker.yourFrames),
      Boolean(foreign) && button(words.code.get, actions.getCode),
    );
  }
}
