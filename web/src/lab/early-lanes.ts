// index.html comes with two plain cards, each with a poster of the default scene. They stand until the program has come.

import { find } from "../common/dom";
import { early } from "../common/figure/boot";
import type { Pair } from "../common/generated";
import { planOf } from "../element/plan";

/** Makes them as many as a link has lanes, with its scene. */
export function showEarlyLanes(pairs: Pair[]): void {
  const scene = early(pairs, "scene") ?? "";
  if (Object.hasOwn(POSTERS, scene)) {
    for (const use of document.querySelectorAll(".poster use")) use.setAttribute("href", `#poster-${scene}`);
    // Without its poster, the lane has only its sky.
    if (!document.getElementById(`poster-${scene}`)) fetchPoster(POSTERS[scene] ?? "").catch(() => {});
  }

  const lanes = find(".lanes");
  const { lanes: count, layout } = planOf((key) => early(pairs, key) ?? null);
  const cards = [..."ABCD".slice(0, count)].map((letter) => {
    const card = find(".lane", lanes).cloneNode(true) as HTMLElement;
    card.dataset.lane = letter;
    find(".badge", card).textContent = letter;
    return card;
  });
  lanes.replaceChildren(...cards);
  Object.assign(lanes.dataset, { count, layout });
}

async function fetchPoster(address: string): Promise<void> {
  const svg = await (await fetch(address)).text();
  const shapes = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("g");
  if (shapes) find(".posters").append(shapes);
}

/** Moves a poster to a real card, which has nothing to show until the first frame is drawn. */
export function posterMover(): (scene: HTMLElement) => void {
  const posters = [...document.querySelectorAll(".poster")];
  return (scene) => scene.prepend(...posters.splice(0, 1));
}

export function removePosters(): void {
  for (const svg of document.querySelectorAll(".posters, .poster")) svg.remove();
}
