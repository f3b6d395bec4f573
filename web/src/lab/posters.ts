import { find, svgElement } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";

/** The scene's own 4:3 region, in the middle of the wide picture that scripts/placeholder draws. */
const VIEW_BOX = "250 0 400 300";

/** Shows a still of the scene in each lane, until the program draws. The page comes with that of the default scene. */
export class Posters {
  private readonly life = new AbortController();
  private readonly holder = find(".posters");
  private scene = "";

  constructor(experiment: Experiment) {
    experiment.watch(() => this.show(experiment.text("scene")), this.life.signal);
    // The first panel comes with the first picture.
    experiment.on("panel", () => this.remove(), this.life.signal);
  }

  add(picture: HTMLElement): void {
    if (this.life.signal.aborted) return;
    const poster = svgElement("svg", { class: "poster", viewBox: VIEW_BOX, "aria-hidden": "true" });
    poster.append(svgElement("use", { href: `#poster-${this.scene}` }));
    picture.prepend(poster);
  }

  private show(scene: string): void {
    if (scene === this.scene) return;
    this.scene = scene;
    for (const use of document.querySelectorAll(".poster use")) use.setAttribute("href", `#poster-${scene}`);
    // Without its poster, the lane has only its sky.
    if (!document.getElementById(`poster-${scene}`)) this.fetch(POSTERS[scene]).catch(() => {});
  }

  private async fetch(address?: string): Promise<void> {
    if (!address) return;
    const svg = await (await fetch(address, { signal: this.life.signal })).text();
    const shapes = new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("g");
    if (shapes) this.holder.append(shapes);
  }

  private remove(): void {
    this.life.abort();
    for (const svg of [this.holder, ...document.querySelectorAll(".poster")]) svg.remove();
  }
}
