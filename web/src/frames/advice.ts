import { el, find, unbroken } from "../common/dom";
import { markUp } from "../common/language";
import { showAnswer } from "./answer";
import type { Context } from "./context";
import { findingItem } from "./diagnosis";
import { Lanes } from "./lanes";
import { warning } from "./reading";

/** The sections on what to do and on every loop. What needs the lanes waits for their program. */
export class Advice {
  private lanes?: Promise<Lanes>;

  constructor(
    private readonly section: HTMLElement,
    private readonly loops: HTMLElement,
  ) {}

  async show(context: Context, frames: BigInt64Array): Promise<void> {
    const { section, loops } = this;
    const { plausible, unfit, outlook, findings } = context.stream;
    section.hidden = !plausible;
    loops.hidden = true;
    if (!plausible) return;

    const remedies = findings.map((finding, index) =>
      findingItem(finding, index, el("h3", {}, finding.title), el("p", {}, ...markUp(unbroken(finding.remedy)))),
    );
    const parts = [
      Boolean(outlook) && el("p", { class: "outlook" }, outlook),
      el("ol", { class: "symptoms" }, ...remedies),
      warning(unfit),
    ];
    find(".remedies", section).replaceChildren(...parts.filter((part) => part !== false));
    find(".recommendation", section).replaceChildren();

    this.lanes ??= Lanes.start(find("#watch", section));
    const lanes = await this.lanes;
    if (context.signal.aborted) return;
    lanes.play(frames);
    showAnswer(context, lanes, find(".recommendation", section), loops);
  }
}
