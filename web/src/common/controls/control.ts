import { el, showText, uniqueId } from "../dom";
import type { Experiment } from "../figure/experiment";
import { ALL_LANES, type Def, type Value } from "../generated";
import * as words from "../words";

/** Says which lane a control edits: an index, or ALL_LANES. */
export type Scope = () => number;

/** What every setting's control has: a label, a way to send a value, and a line for what is wrong. */
export abstract class Control {
  readonly element: HTMLElement;
  protected readonly id = uniqueId();
  protected readonly label: HTMLLabelElement;
  protected readonly row: HTMLElement;
  protected readonly message = el("p", { class: "problem", role: "alert", hidden: true });
  /** What stands beside the label when the lanes have different values. */
  protected readonly mixedAside: string = words.control.mixed;
  private readonly aside = el("span", { class: "aside", hidden: true });

  constructor(
    protected readonly experiment: Experiment,
    protected readonly def: Def,
    private readonly scope: Scope,
  ) {
    this.label = el("label", { for: this.id, title: def.help }, def.label);
    this.row = el("div", { class: "control-row" }, this.label, this.aside);
    this.element = el("div", { class: "control", "data-key": def.key }, this.row, this.message);
  }

  protected get lane(): number {
    return this.def.perLane ? this.scope() : ALL_LANES;
  }

  /** Returns whether the value was taken. If not, the experiment is as it was. */
  protected send(text: string | number): boolean {
    const error = this.experiment.do("set", { lane: this.lane, key: this.def.key, value: String(text) });
    showText(this.message, error);
    return !error;
  }

  /** Shows the setting as it now is. */
  refresh(): void {
    const all = this.experiment.values(this.def.key);
    const values = this.lane === ALL_LANES ? all : all.slice(this.lane, this.lane + 1);
    const used = values.filter((value) => value.used);
    const value = used[0] ?? values[0];
    if (!value) return;
    const mixed = used.some((other) => other.text !== value.text);
    const letter = this.experiment.setup.lanes[this.lane]?.letter;
    this.label.dataset.lane = letter ?? "";
    this.element.toggleAttribute("data-unused", used.length === 0);
    const scope = mixed ? this.mixedAside : letter && words.fill(words.control.ofLane, { letter });
    // The name Frame lag does not say what it measures.
    const gloss = this.def.key === "lag" ? words.control.lagIs : undefined;
    showText(this.aside, used.length === 0 ? words.control.unused : scope || gloss);
    showText(this.message, undefined);
    this.show(value, mixed);
  }

  protected abstract show(value: Value, mixed: boolean): void;
}
