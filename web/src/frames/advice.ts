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

  /** Starts the lanes, so that their program comes while a file is read. */
  prepare(): Promise<Lanes> {
    this.lanes ??= Lanes.start(find("#watch", this.section), find(".engine", this.section));
    return this.lanes;
  }

  async show(context: Context, frames: BigInt64Array): Promise<void> {
    const { section, loops } = this;
    const { judged, unfit, outlook, findings } = context.stream;
    section.hidden = !judged;
    loops.hidden = true;
    if (!judged) return;

    const remedies = findings.map((finding, index) =>
      findingItem(finding, index, el("h3", {}, finding.title), el("p", {}, ...markUp(unbroken(finding.remedy)))),
    );
    const parts = [
      Boolean(outlook) && el("p", { class: "outlook" }, outlook),
      el("ol", { class: "symptoms" }, ...remedies),
      warning(unfit),
    ];
    find(".remedies", section).replaceChildren(...parts.filter((part) => part !== false));
    const box = find(".recommendation", section);
    box.hidden = true;

    const lanes = await this.prepare();
    // The diagnosis has had its task. A million frames take the lanes another tenth of a second.
    await new Promise((resume) => setTimeout(resume));
    if (context.signal.aborted) return;
    // The worker starts on the answer while the lanes take the frames.
    showAnswer(context, lanes, box, loops);
    lanes.play(frames);
  }
}
