import { el, uniqueId } from "../dom";
import type { Experiment } from "../figure/experiment";
import type { Def, Range, Value } from "../generated";
import * as words from "../words";
import { Control, type Scope } from "./control";
import { numberField, showNumber } from "./number-field";
import { Slider } from "./slider";

/** A slider, with fields that take a typed number, and a box for a word such as "off". */
export class NumberControl extends Control {
  private readonly slider: Slider;
  private readonly field: HTMLInputElement;
  private readonly rate?: HTMLInputElement;
  private readonly word?: HTMLInputElement;
  /** The number to go back to from the word. */
  private number: number;

  constructor(
    experiment: Experiment,
    def: Def,
    scope: Scope,
    private readonly range: Range,
  ) {
    super(experiment, def, scope);
    this.number = range.usual;
    this.slider = new Slider(def.key, range, (value) => this.send(value));
    this.slider.input.id = this.id;
    const help = el("span", { id: uniqueId(), hidden: true }, def.help);
    this.slider.input.setAttribute("aria-describedby", help.id);
    this.row.after(this.slider.element, help);

    if (range.word.value) {
      const word = el("input", { type: "checkbox", "aria-label": `${def.label}: ${range.word.label}` });
      word.addEventListener("change", () => this.send(word.checked ? range.word.value : this.number));
      this.row.append(el("label", { class: "word" }, word, range.word.label));
      this.word = word;
    }
    this.field = this.addField(range.unitLabel, "");
    if (range.orRate) this.rate = this.addField(words.control.hertz, "hz");
  }

  private addField(unit: string, suffix: string): HTMLInputElement {
    const label = words.fill(words.control.inUnit, { label: this.def.label, unit });
    const field = numberField(label, () => {
      if (field.value.trim() === "") this.refresh();
      else field.ariaInvalid = String(!this.send(field.value + suffix));
    });
    this.row.append(el("label", { class: "field" }, field, el("span", {}, unit)));
    return field;
  }

  protected show(value: Value, mixed: boolean): void {
    const isWord = value.number === undefined;
    this.number = value.number ?? this.number;
    this.slider.show(this.number);
    this.slider.input.ariaValueText = isWord ? this.range.word.label : `${this.number} ${this.range.unitLabel}`;
    this.element.toggleAttribute("data-idle", isWord);
    for (const [field, number] of [[this.field, value.number] as const, [this.rate, value.hz] as const]) {
      if (field) showNumber(field, mixed ? undefined : number);
    }
    if (this.word) Object.assign(this.word, { checked: isWord && !mixed, indeterminate: isWord && mixed });
    if (this.def.key === "lag") this.markStep();
  }

  /** Lag is harmless up to the shortest step. */
  private markStep(): void {
    const lanes = this.experiment.setup.lanes.filter((lane, i) => lane.stepMs && this.edits(i));
    const shortest = lanes.sort((a, b) => a.stepMs - b.stepMs)[0];
    this.slider.mark(shortest?.stepMs, shortest?.stepMark ?? "");
  }
}
