import { el } from "../dom";
import type { Experiment } from "../figure/experiment";
import type { Choice, Def, Value } from "../generated";
import * as words from "../words";
import { Control, type Scope } from "./control";

export class SelectControl extends Control {
  private readonly select = el("select", { id: this.id, name: this.def.key, autocomplete: "off" });
  private readonly mixed = el("option", { value: "", disabled: true, hidden: true }, words.control.several);
  /** The menu says so itself, and leaves no room beside it. */
  protected override readonly mixedAside = "";

  /** The query of the shortcut that was picked last. The menu shows its name for as long as its settings hold. */
  private shortcut = "";

  constructor(experiment: Experiment, def: Def, scope: Scope) {
    super(experiment, def, scope);
    const option = ({ value, label }: Pick<Choice, "value" | "label">): HTMLElement => el("option", { value }, label);
    const grouped = def.choices.filter(({ group }) => group);
    const named = [...grouped, ...def.shortcuts.map(({ label, query }) => ({ label, value: query }))];
    named.sort((a, b) => a.label.localeCompare(b.label, "en"));
    this.select.append(this.mixed, ...def.choices.filter(({ group }) => !group).map(option));
    if (grouped[0]) this.select.append(el("optgroup", { label: grouped[0].group }, ...named.map(option)));
    this.select.addEventListener("change", () => {
      const { value } = this.select;
      this.shortcut = def.shortcuts.some(({ query }) => query === value) ? value : "";
      if (!this.shortcut) this.send(value);
      else for (const lane of this.lanes) experiment.do("amend", { lane, query: value });
    });
    this.row.append(this.select);
  }

  protected show(value: Value, mixed: boolean): void {
    const holds = [...new URLSearchParams(this.shortcut)].every(
      ([key, text]) => this.experiment.values(key).find((_, lane) => this.edits(lane))?.text === text,
    );
    this.select.value = mixed ? "" : (holds && this.shortcut) || value.text;
  }
}

function switchInput(id: string, name: string): HTMLInputElement {
  return el("input", { id, name, type: "checkbox", role: "switch", class: "switch", autocomplete: "off" });
}

export class SwitchControl extends Control {
  private readonly input = switchInput(this.id, this.def.key);

  constructor(experiment: Experiment, def: Def, scope: Scope) {
    super(experiment, def, scope);
    this.input.addEventListener("change", () => this.send(this.input.checked ? "on" : "off"));
    this.row.append(this.input);
  }

  protected show(value: Value, mixed: boolean): void {
    this.input.checked = value.text === "on" && !mixed;
  }
}

/** Burning is no stored setting. It starts only on an event that the reader made, never on a script's. */
export class BurnControl extends Control {
  constructor(experiment: Experiment, def: Def, scope: Scope, signal?: AbortSignal) {
    super(experiment, def, scope);
    const input = switchInput(this.id, def.key);
    input.addEventListener("click", (event) => {
      input.checked &&= event.isTrusted;
      experiment.do("burn", { on: input.checked });
    });
    experiment.on("panel", ({ burning }) => Object.assign(input, { checked: burning }), signal);
    this.row.append(input);
  }

  protected show(): void {}
}

export class TextControl extends Control {
  private readonly input = el("input", { id: this.id, name: this.def.key, inputmode: "numeric", autocomplete: "off" });

  constructor(experiment: Experiment, def: Def, scope: Scope) {
    super(experiment, def, scope);
    this.input.addEventListener("change", () => this.send(this.input.value));
    this.row.append(el("span", { class: "field wide" }, this.input));
  }

  protected show(value: Value): void {
    this.input.value = value.text;
  }
}
