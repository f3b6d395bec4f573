import { el } from "../dom";
import type { LanePanel } from "../generated";
import * as words from "../words";
import type { Experiment } from "./experiment";
import { Settling } from "./settling";

interface Heard {
  settling: Settling;
  headline?: string;
  element?: HTMLElement;
}

/** Tells a screen reader each lane's headline when it changes. The numbers under it change all the time, and are silent. */
export class Announcer {
  readonly element = el("div", { class: "visually-hidden", "aria-live": "polite", "data-announcer": true });
  private readonly heard: Heard[] = [];

  constructor(private readonly experiment: Experiment) {
    experiment.on("panel", ({ lanes, paused }) => {
      for (const { element } of this.heard.splice(lanes.length)) element?.remove();
      lanes.forEach((lane, index) => void this.follow(index, lane, paused));
    });
  }

  private follow(index: number, { headline, caption, health }: LanePanel, paused: boolean): void {
    const heard = this.heard[index] ?? { settling: new Settling() };
    this.heard[index] = heard;
    if (!heard.settling.hasSettled(headline, paused) || headline === heard.headline) return;
    // That a lane starts well is no news.
    const isNews = heard.headline !== undefined || health !== "good";
    heard.headline = headline;
    if (!isNews) return;
    const { letter, title } = this.experiment.setup.lanes[index] ?? {};
    heard.element?.remove();
    heard.element = el("p", {}, words.fill(words.figure.announce, { letter, title, headline, caption }));
    this.element.append(heard.element);
  }
}
