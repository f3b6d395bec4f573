import { el, showText, uniqueId } from "../dom";
import type { Experiment } from "../figure/experiment";
import { ALL_LANES, type Def, type Value } from "../generated";
import * as words from "../words";

/** Says which lanes a control edits: an index, several, or ALL_LANES. */
export type Scope = () => number | number[];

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

  protected get lanes(): number[] {
    return this.def.perLane ? [this.scope()].flat() : [ALL_LANES];
  }

  protected edits(lane: number): boolean {
    return this.lanes.includes(lane) || this.lanes.includes(ALL_LANES);
  }

  /** Returns whether the value was taken. If not, the experiment is as it was. */
  protected send(text: string | number): boolean {
    const set = (lane: number): string | undefined =>
      this.experiment.do("set", { lane, key: this.def.key, value: String(text) });
    const error = this.lanes.map(set).find(Boolean);
    showText(this.message, error);
    return !error;
  }

  /** Shows the setting as it now is. */
  refresh(): void {
    const values = this.experiment.values(this.def.key).filter((_, lane) => this.edits(lane));
    const used = values.filter((value) => value.used);
    const value = used[0] ?? values[0];
    if (!value) return;
    const mixed = used.some((other) => other.text !== value.text);
    const [letter, ...others] = this.lanes.flatMap((lane) => this.experiment.setup.lanes[lane]?.letter ?? []);
    this.label.dataset.lane = letter ?? "";
    this.element.toggleAttribute("data-unused", used.length === 0);
    const named = others.length
      ? words.fill(words.control.ofLanes, { letters: [letter, ...others].join(", ") })
      : letter && words.fill(words.control.ofLane, { letter });
    const scope = mixed ? this.mixedAside : named;
    // The name Frame lag does not say what it measures.
    const gloss = this.def.key === "lag" ? words.control.lagIs : undefined;
    showText(this.aside, used.length === 0 ? words.control.unused : scope || gloss);
    showText(this.message, undefined);
    this.show(value, mixed);
  }

  protected abstract show(value: Value, mixed: boolean): void;
}
