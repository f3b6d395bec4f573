import { el, type IconName, icon, setAttribute, setText, showText, unbroken } from "../dom";
import type { LanePanel, LaneSetup, Part, Setup, Slot } from "../generated";
import * as words from "../words";
import { LedgerView } from "./ledger";

/** Only good health gets the tick. A fault in time has a mark of its own. */
function markOf({ health, verdict }: LanePanel): IconName {
  if (health === "good") return "steady";
  return verdict === "steady" ? "warning" : verdict;
}

function strip(name: string, description: string): HTMLElement {
  return el("div", { class: `strip ${name}`, role: "img", "aria-label": description });
}

/** A box for a loop's code. */
export function codeBox(code: Node | string): HTMLElement {
  return el("pre", { class: "code", tabindex: 0, role: "group", "aria-label": words.figure.code }, code);
}

/** One lane on the page: its name, room for its pictures, and what it is doing. */
export class LaneCard {
  readonly element: HTMLElement;
  readonly header: HTMLElement;
  readonly scene = el("div", { class: "scene" });
  /** The boxes that the canvas draws in. */
  readonly boxes: Record<keyof Slot, HTMLElement> = {
    scene: this.scene,
    gauge: el("div", { class: "gauge" }),
    timing: strip("timing", words.figure.timing),
    motion: strip("motion", words.figure.motion),
    chart: strip("chart", words.figure.chart),
  };
  private readonly title = el("h2");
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
  private readonly readouts = (
    [
      ["steps", words.figure.steps],
      ["alpha", words.figure.alpha],
      ["frame", words.figure.frame],
      ["speed", words.figure.speed],
    ] as const
  ).map(([key, label]) => ({ key, label, value: el("dd") }));
  private readonly code = el("code");
  private readonly ledger = new LedgerView(false);
  /** A page may give a part that it does not `show` a place of its own. */
  readonly parts: Record<Part, HTMLElement[]>;
  private shown: Part[] = [];

  constructor(
    readonly index: number,
    letter: string,
  ) {
    this.header = el("header", {}, el("span", { class: "badge" }, letter), el("div", {}, this.title, this.traits));
    this.scene.append(this.note, this.veil);
    this.element = el("section", { class: "lane", "data-lane": letter });
    const gaugeKey = el(
      "p",
      { class: "gauge-key", "aria-hidden": "true" },
      el("span", {}, words.figure.waiting),
      el("span", {}, words.figure.steps, el("span", { class: "roomy" }, words.figure.toRun)),
      this.dropped,
      el("span", { class: "roomy gauge-name" }, words.figure.accumulator),
    );
    const readouts = this.readouts.map((r) => el("div", {}, el("dt", {}, r.label), r.value));
    const verdict = el("p", { class: "verdict" }, this.mark, this.headline);
    this.parts = {
      title: [this.header],
      scene: [this.scene],
      gauge: [this.boxes.gauge, gaugeKey],
      verdict: [verdict, this.caption],
      numbers: [el("dl", { class: "readouts" }, ...readouts)],
      chart: [this.boxes.chart],
      timing: [this.boxes.timing],
      motion: [this.boxes.motion],
      ledger: [this.ledger.element],
      code: [codeBox(this.code)],
      buttons: [],
    };
  }

  /** Shows these parts, before anything that the page has added. It returns whether they are new. */
  show(parts: Part[]): boolean {
    if (`${parts}` === `${this.shown}`) return false;
    for (const part of this.shown) for (const element of this.parts[part]) element.remove();
    this.element.prepend(...parts.flatMap((part) => this.parts[part]));
    this.shown = parts;
    return true;
  }

  arrange(lane: LaneSetup, scene: Setup["scene"]): void {
    setText(this.title, unbroken(lane.title));
    setText(this.traits, unbroken(lane.traits));
    setText(this.code, lane.code);
    this.title.title = [lane.title, lane.traits].join("\n").trim();
    setAttribute(this.element, "aria-label", `${lane.letter} ${lane.title}`);
    const played = scene.controls.length > 0;
    const about = played ? scene.hint : scene.about;
    setAttribute(this.scene, "role", played ? "application" : "img");
    const other = scene.view === "scene" ? undefined : this.parts[scene.view][0]?.getAttribute("aria-label");
    setAttribute(this.scene, "aria-label", other ?? `${scene.name}. ${about}`);
    this.scene.toggleAttribute("data-empty", scene.view !== "scene");
    if (played) this.scene.tabIndex = 0;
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
    setText(this.caption, unbroken(lane.caption));
    showText(this.note, lane.note);
    for (const { key, value } of this.readouts) setText(value, lane[key]);
    if (this.shown.includes("ledger")) this.ledger.update(lane);
  }
}
