import { button, el, setAttribute } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import type { Part } from "../common/generated";
import * as words from "../common/words";
import type { Guidance } from "./guide";

const VIEWS = ["timing", "motion", "chart"] as const;

/** Says which view of its frames each lane has under its sentence. They all have the same, to be compared. */
export class Views extends EventTarget {
  private chosen?: Part;

  constructor(
    private readonly experiment: Experiment,
    private readonly guidance: Guidance,
  ) {
    super();
    guidance.onOpen(() => this.dispatchEvent(new Event("change")));
  }

  /** One may be there already, in the scene's place. */
  private offers(view: Part): boolean {
    return view !== this.experiment.setup.scene.view;
  }

  get shown(): Part {
    const asked = this.experiment.setup.parts.find((part) => VIEWS.some((view) => view === part));
    const view = this.chosen ?? asked ?? this.guidance.opened?.view ?? "timing";
    return this.offers(view) ? view : "chart";
  }

  /** Makes one lane's buttons. */
  tabs(signal: AbortSignal): HTMLElement {
    const labels = { timing: words.share.timing, motion: words.share.motion, chart: words.share.chart };
    const tabs = VIEWS.map((view) => {
      const tab = button(labels[view], () => {
        this.chosen = view;
        this.dispatchEvent(new Event("change"));
      });
      const refresh = (): void => {
        tab.hidden = !this.offers(view);
        setAttribute(tab, "aria-pressed", String(view === this.shown));
      };
      this.addEventListener("change", refresh, { signal });
      this.experiment.watch(refresh, signal);
      return tab;
    });
    return el("div", { class: "views", role: "group", "aria-label": words.lab.views }, ...tabs);
  }
}
