import type { Control } from "../common/controls/control";
import { makeControl } from "../common/controls/make";
import { button, el, find } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { ALL_LANES, MAX_LANES } from "../common/generated";
import * as words from "../common/words";
import type { Guidance } from "./guide";

/** Adds and removes lanes, and says which of them the page's one set of controls edits. */
export class LaneEditor {
  private lane = ALL_LANES;
  private readonly controls: Control[] = [];
  private readonly tabs: HTMLElement;
  private readonly add = button(words.lab.addLane, () => this.addLane());
  private readonly remove = button(words.lab.removeLane, () => this.removeLane());

  constructor(
    private readonly experiment: Experiment,
    private readonly section: HTMLDetailsElement,
    private readonly guidance: Guidance,
  ) {
    this.tabs = find(".tabs", section);
    find(".lane-actions", section).append(this.add, this.remove);
    find(".devices", section).append(
      ...experiment.schema.devices.map(({ name, about, query }) =>
        button(name, () => experiment.do("amend", { lane: this.lane, query }), { title: about }),
      ),
    );
    find(".events", section).append(
      button(words.lab.longFrame, () => experiment.do("long-frame", { lane: this.lane })),
      button(words.lab.hiddenTab, () => experiment.do("hidden-tab", { lane: this.lane })),
    );
    // The sliders outside must not go on editing one lane once that is out of sight.
    section.addEventListener("toggle", () => section.open || this.select(ALL_LANES));
    experiment.watch(() => this.arrange());
    guidance.onOpen(() => this.select(this.lane));
  }

  /** Makes a setting's control, which edits the chosen lane. With none chosen, an experiment may say which. */
  control(key: string): HTMLElement {
    const control = makeControl(this.experiment, key, () => {
      const guide = this.guidance.opened;
      return this.lane === ALL_LANES && guide?.lead === key && guide.leadLanes.length ? guide.leadLanes : this.lane;
    });
    this.controls.push(control);
    return control.element;
  }

  select(lane: number): void {
    this.lane = lane;
    this.arrange();
    for (const control of this.controls) control.refresh();
  }

  /** Opens the editor on one lane. */
  edit(lane: number): void {
    this.section.open = true;
    this.select(lane);
    this.focusTab();
    this.section.scrollIntoView({ block: "nearest" });
  }

  private focusTab(): void {
    this.tabs.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
  }

  private get indexes(): number[] {
    return this.experiment.setup.lanes.map((_, index) => index);
  }

  private arrange(): void {
    const { lanes } = this.experiment.setup;
    if (this.lane >= lanes.length) this.lane = ALL_LANES;
    if (this.tabs.childElementCount !== lanes.length + 1) {
      this.tabs.replaceChildren(
        button(words.lab.allLanes, () => this.select(ALL_LANES)),
        ...lanes.map(({ letter }, index) =>
          button(el("span", { class: "badge" }, letter), () => this.select(index), {
            "data-lane": letter,
            "aria-label": words.fill(words.control.lane, { letter }),
          }),
        ),
      );
    }
    [...this.tabs.children].forEach((tab, i) => void tab.setAttribute("aria-pressed", String(i - 1 === this.lane)));
    this.add.disabled = lanes.length === MAX_LANES;
    this.remove.disabled = lanes.length === 1 || this.lane === ALL_LANES;
  }

  private addLane(): void {
    const { indexes } = this;
    this.experiment.do("lanes", { indexes: [...indexes, this.lane === ALL_LANES ? indexes.length - 1 : this.lane] });
    this.select(indexes.length);
    this.focusTab();
  }

  private removeLane(): void {
    this.experiment.do("lanes", { indexes: this.indexes.filter((index) => index !== this.lane) });
    this.select(ALL_LANES);
    this.focusTab();
  }
}
