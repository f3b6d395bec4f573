import { el, setText } from "../dom";
import type { LanePanel, Ledger } from "../generated";
import * as words from "../words";

type Term = Exclude<keyof Ledger, "shares">;

/** Shows where all of a lane's time went, and what the frame on show did with its share. */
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
      this.row("real", words.lab.real),
      this.row("simulated", words.lab.simulated),
      this.row("waiting", words.lab.waiting),
      this.row("dropped", words.lab.dropped),
    ),
    el(
      "dl",
      {},
      this.row("number", words.figure.frame),
      this.row("carried", words.lab.carried),
      this.row("poured", words.lab.poured),
      this.row("taken", words.lab.taken),
      this.row("lost", words.figure.dropped),
      this.row("remainder", words.lab.remainder),
      this.row("cost", words.lab.cost),
    ),
  );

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
