import { find, showText } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { isPlayable, type Plan } from "../element/plan";
import * as size from "../element/size";
import { fitScreen } from "./large";

/** What the element could only guess. */
function planOf(experiment: Experiment): Plan {
  const { lanes, parts, scene } = experiment.setup;
  const { split, shared } = experiment.opened;
  const controls = isPlayable(parts, experiment.text("inputs")) ? scene.controls : [];
  const pad = controls.some(({ label }) => label);
  const hint = controls.length > 0 && !pad;
  return { lanes: lanes.length, split, shared, parts, hint, pad, layout: experiment.text("layout") };
}

export function hasPad(experiment: Experiment): boolean {
  return planOf(experiment).pad;
}

export function isBare(experiment: Experiment): boolean {
  return size.isBare(planOf(experiment));
}

/** Gives the style sheet the measurements that the element used to reserve the space. */
export function layOut(experiment: Experiment): void {
  const plan = planOf(experiment);
  applyLayout(plan, size.layoutOf(plan, innerWidth));
}

/** Lays the figure out to fill the window, and returns how far it is to be enlarged. */
export function layOutLarge(experiment: Experiment): number {
  const plan = planOf(experiment);
  const { zoom, layout } = fitScreen(plan, innerWidth, innerHeight);
  applyLayout(plan, layout);
  return zoom;
}

function applyLayout(plan: Plan, layout: size.Layout): void {
  const { narrow, ...measurements } = layout;
  const rows = size.rowsOf(plan, layout).map((height) => `${height}px`);
  document.documentElement.toggleAttribute("data-bare", size.isBare(plan));
  document.documentElement.toggleAttribute("data-narrow", narrow);
  for (const [name, value] of Object.entries({ ...size.FIXED, ...measurements, rows: rows.join(" ") })) {
    const property = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    document.documentElement.style.setProperty(`--${property}`, String(value));
  }
}

/** Keeps the hint and the link to the lab true to the settings. */
export function followSettings(experiment: Experiment): void {
  experiment.watch(({ query, scene }) => {
    showText(find(".hint"), planOf(experiment).hint ? scene.hint : undefined);
    // In the lab a reader can change what a lane is, and an author's title would then be untrue.
    const forLab = query.split("&").filter((pair) => !/^(controls|titles|layout)=/.test(pair));
    find<HTMLAnchorElement>(".open").search = forLab.join("&");
  });
}

/** Calls `onSize` whenever the card's size may have changed, and returns a way to call it now. */
export function watchSize(onSize: (width: number, height: number) => void): () => void {
  const card = find("main");
  const measure = (): void => onSize(innerWidth, Math.round(card.getBoundingClientRect().height));
  new ResizeObserver(measure).observe(card);
  return measure;
}
