import { find, showText } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { isPlayable, ownPlan, type Plan } from "../element/plan";
import * as size from "../element/size";
import { fitScreen } from "./large";

/** On a whole screen, more would take the room of the pictures. */
const LARGE_EDITOR_LINES = 6;

/** The card that holds a figure. `script` is as the element wrote it, if the scene is the author's own. */
export class Card {
  constructor(
    private readonly experiment: Experiment,
    private readonly script: string | null,
  ) {}

  /** What the element could only guess. */
  get plan(): Plan {
    const { experiment } = this;
    const { lanes, parts, scene } = experiment.setup;
    const { split, shared } = experiment.opened;
    const controls = isPlayable(parts, experiment.text("inputs")) ? scene.controls : [];
    const pad = controls.some(({ label }) => label);
    const hint = controls.length > 0 && !pad;
    const layout = experiment.text("layout");
    return { lanes: lanes.length, split, shared, hint, pad, layout, ...ownPlan(parts, this.script) };
  }

  /** Gives the style sheet the measurements that the element used to reserve the space. */
  layOut(): void {
    const { plan } = this;
    applyLayout(plan, size.layoutOf(plan, innerWidth));
  }

  /** Lays the figure out to fill the window, and returns how far it is to be enlarged. */
  layOutLarge(): number {
    const plan = { ...this.plan, editorLines: Math.min(this.plan.editorLines, LARGE_EDITOR_LINES) };
    const { zoom, layout } = fitScreen(plan, innerWidth, innerHeight);
    applyLayout(plan, layout);
    return zoom;
  }

  /** Keeps the hint and the link to the lab true to the settings. The lab cannot run an author's scene. */
  followSettings(): void {
    const link = find<HTMLAnchorElement>(".open");
    link.hidden = this.script !== null;
    this.experiment.watch(({ query, scene }) => {
      showText(find(".hint"), this.plan.hint ? scene.hint : undefined);
      // In the lab a reader can change what a lane is, and an author's title would then be untrue.
      const forLab = query.split("&").filter((pair) => !/^(controls|titles|layout)=/.test(pair));
      link.search = forLab.join("&");
    });
  }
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

/** Calls `onSize` whenever the card's size may have changed, and returns a way to call it now. */
export function watchSize(onSize: (width: number, height: number) => void): () => void {
  const card = find("main");
  const measure = (): void => onSize(innerWidth, Math.round(card.getBoundingClientRect().height));
  new ResizeObserver(measure).observe(card);
  return measure;
}
