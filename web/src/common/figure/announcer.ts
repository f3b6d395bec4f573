import { el } from "../dom";
import type { LanePanel, LaneSetup } from "../generated";
import * as words from "../words";

/** Tells a screen reader how each lane is doing. It holds only a lane's latest news. */
export class Announcer {
  readonly element = el("div", { class: "visually-hidden", "aria-live": "polite", "data-announcer": true });
  private readonly said = new Map<number, { headline: string; element: HTMLElement }>();

  say(index: number, lane: LaneSetup | undefined, { headline, caption }: LanePanel): void {
    const before = this.said.get(index);
    // Verdict and health often change a moment apart, under one headline.
    if (!lane || before?.headline === headline) return;
    const { letter, title } = lane;
    const element = el("p", {}, words.fill(words.figure.announce, { letter, title, headline, caption }));
    before?.element.remove();
    this.element.append(element);
    this.said.set(index, { headline, element });
  }
}
