import { el, type IconName, icon, setAttribute, setText, showText, uniqueId } from "../dom";
import type { LanePanel, LaneSetup, Setup } from "../generated";
import * as words from "../words";

const READOUTS = {
  steps: words.figure.steps,
  alpha: words.figure.alpha,
  frame: words.figure.frame,
  speed: words.figure.speed,
} as const;

/** Only good health gets the tick. A fault in time has a mark of its own. */
function markOf({ health, verdict }: LanePanel): IconName {
  if (health === "good") return "steady";
  return verdict === "steady" ? "warning" : verdict;
}

/** One lane on the page: its name, room for its picture, and what it is doing. */
export class LaneCard {
  readonly element: HTMLElement;
  readonly header: HTMLElement;
  readonly scene = el("div", { class: "scene" });
  readonly gauge = el("div", { class: "gauge" });
  private readonly title = el("h2", { id: uniqueId() });
  private readonly traits = el("p", { class: "traits" });
  private readonly note = el("span", { class: "note", hidden: true });
  private readonly veil = el(
    "span",
    { class: "veil", hidden: true },
    el("b", {}, words.figure.frozen),
    words.figure.revive,
  );
  private readonly dropped = el("span", { class: "dropped-key" });
  private readonly mark = el("span");
  private readonly headline = el("span");
  private readonly caption = el("p", { class: "caption" });
  private readonly readouts = Object.entries(READOUTS).map(([key, label]) => ({
    key: key as keyof typeof READOUTS,
    label,
    value: el("dd"),
  }));

  constructor(
    readonly index: number,
    letter: string,
  ) {
    const badge = el("span", { class: "badge", id: uniqueId() }, letter);
    this.header = el("header", {}, badge, el("div", {}, this.title, this.traits));
    this.scene.append(this.note, this.veil);
    this.element = el(
      "section",
      { class: "lane", "data-lane": letter, "aria-labelledby": `${badge.id} ${this.title.id}` },
      this.header,
      this.scene,
      this.gauge,
      el(
        "p",
        { class: "gauge-key", "aria-hidden": "true" },
        el("span", {}, words.figure.waiting),
        el("span", {}, words.figure.steps, el("span", { class: "roomy" }, words.figure.toRun)),
        this.dropped,
        el("span", { class: "roomy gauge-name" }, words.figure.accumulator),
      ),
      el("p", { class: "verdict" }, this.mark, this.headline),
      this.caption,
      el("dl", { class: "readouts" }, ...this.readouts.map((r) => el("div", {}, el("dt", {}, r.label), r.value))),
    );
  }

  arrange(lane: LaneSetup, scene: Setup["scene"]): void {
    setText(this.title, lane.title);
    setText(this.traits, lane.traits);
    this.traits.title = lane.traits;
    setAttribute(this.scene, "role", scene.flown ? "application" : "img");
    setAttribute(this.scene, "aria-label", `${scene.name}. ${scene.flown ? scene.hint : scene.about}`);
    if (scene.flown) this.scene.tabIndex = 0;
    else this.scene.removeAttribute("tabindex");
  }

  update(lane: LanePanel): void {
    const { dataset } = this.element;
    if (dataset.verdict !== lane.verdict || dataset.health !== lane.health) {
      Object.assign(dataset, { verdict: lane.verdict, health: lane.health });
      this.mark.replaceChildren(icon(markOf(lane)));
    }
    if (this.veil.hidden === lane.hung) this.veil.hidden = !lane.hung;
    setText(this.dropped, lane.dropping ? words.figure.dropped : "");
    setText(this.headline, lane.headline);
    setText(this.caption, lane.caption);
    showText(this.note, lane.note);
    for (const { key, value } of this.readouts) setText(value, lane[key]);
  }
}
