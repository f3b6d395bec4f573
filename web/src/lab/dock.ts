// The dock holds the controls that matter most. It stays in sight as the page scrolls.

import { find } from "../common/dom";
import { early } from "../common/figure/boot";
import type { Experiment } from "../common/figure/experiment";
import type { Pair } from "../common/generated";
import type { Guidance } from "./guide";

/** What it holds unless an experiment leads with another setting. */
const USUAL = ["lag", "step", "cap"];

function controlOf(key: string): HTMLElement {
  return find(`.lab .control[data-key=${key}]`);
}

function endInvitation(): void {
  document.querySelector(".invitation")?.remove();
}

/** Does what need not wait for the program. `pairs` are the link's settings. */
export function prepareDock(pairs: Pair[]): void {
  const dock = find(".dock");
  new ResizeObserver(() =>
    document.documentElement.style.setProperty("--dock-height", `${dock.offsetHeight}px`),
  ).observe(dock);
  if (early(pairs, "lag") || early(pairs, "scene")) endInvitation();
  for (const type of ["pointerdown", "keydown"]) controlOf("lag").addEventListener(type, endInvitation);
}

/** Gives the dock to the one control that matters in an experiment. */
export function leadDock(experiment: Experiment, guidance: Guidance): void {
  const [dock, displaced] = [find(".dock"), find("#displaced")];
  /** Holds the place that the lead control was taken from. */
  const home = new Comment();
  let shown = "lag";
  guidance.watch(() => {
    const lead = guidance.opened?.lead ?? "lag";
    if (lead !== "lag" || experiment.text("lag") !== "0" || experiment.text("scene") !== "harbour") endInvitation();
    if (lead === shown) return;
    home.replaceWith(controlOf(shown));
    shown = lead;
    displaced.hidden = lead === "lag";
    (displaced.hidden ? dock : find(".group", displaced)).prepend(...USUAL.map(controlOf));
    if (displaced.hidden) return;
    const control = controlOf(lead);
    control.replaceWith(home);
    dock.prepend(control);
  });
}
