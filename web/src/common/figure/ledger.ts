import { el, setText } from "../dom";
import type { LanePanel, Ledger } from "../generated";
import * as words from "../words";

type Term = Exclude<keyof Ledger, "shares">;

/** Shows where all of a lane's time went and, if asked, what the frame on show did with its share. */
export class LedgerView {
  private readonly cells = new Map<Term, HTMLElement>();
  private readonly bars = ["simulated", "waiting", "dropped"].map((term) => el("span", { class: term }));
  readonly element = el(
    "div",
    { class: "ledger" },
    el("div", { class: "ledger-bar", "aria-hidden": "true" }, ...this.bars),
    el(
      "dl",
      {},
      this.row("real", words.ledger.real),
      this.row("simulated", words.ledger.simulated),
      this.row("waiting", words.ledger.waiting),
      this.row("dropped", words.ledger.dropped),
    ),
  );

  constructor(withFrame: boolean) {
    if (!withFrame) return;
    const rows = [
      this.row("number", words.figure.frame),
      this.row("carried", words.ledger.carried),
      this.row("poured", words.ledger.poured),
      this.row("taken", words.ledger.taken),
      this.row("lost", words.figure.dropped),
      this.row("remainder", words.ledger.remainder),
      this.row("cost", words.ledger.cost),
    ];
    this.element.append(el("dl", {}, ...rows));
  }

  private row(key: Term, label: string): HTMLElement {
    const cell = el("dd");
    this.cells.set(key, cell);
    return el("div", { "data-term": key }, el("dt", {}, label), cell);
  }

  update({ ledger }: LanePanel): void {
    if (!ledger) return;
    for (const [key, cell] of this.cells) setText(cell, ledger[key]);
    this.bars.forEach((bar, i) => void bar.style.setProperty("width", `${ledger.shares[i]}%`));
  }
}
