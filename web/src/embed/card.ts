import { find, showText } from "../dom";
import { layoutOf } from "../element/size";
import type { Experiment } from "../figure/experiment";

/** Gives the style sheet the measurements that the element used to reserve the space. */
export function layOut({ setup, opened }: Experiment): void {
  const { narrow, ...measurements } = layoutOf({ lanes: setup.lanes.length, split: opened.split }, innerWidth);
  document.documentElement.toggleAttribute("data-narrow", narrow);
  for (const [name, value] of Object.entries(measurements)) {
    const property = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    document.documentElement.style.setProperty(`--${property}`, String(value));
  }
}

/** Keeps the hint and the link to the lab true to the settings. */
export function followSettings(experiment: Experiment): void {
  experiment.watch(({ query, scene }) => {
    showText(find(".hint"), scene.flown && !experiment.text("inputs") ? scene.hint : undefined);
    const forLab = query.split("&").filter((pair) => !pair.startsWith("controls="));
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
