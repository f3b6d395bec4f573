import { codeButton } from "../common/code/dialog";
import { el, find, setText, showText, unbroken } from "../common/dom";
import type { Answer, Best } from "../common/generated";
import * as words from "../common/words";
import type { Context } from "./context";
import { makeCost } from "./cost";
import { makeExport } from "./export";
import type { Lanes } from "./lanes";
import { Latest } from "./latest";
import { warning } from "./reading";
import { LoopTable } from "./table";

/** The recommended loop, its code and its reasons. */
class Recommendation {
  private readonly headline = el("p", { class: "headline" });
  private readonly reasons = el("ul");
  private query = "";
  readonly element = el(
    "div",
    { class: "stack", hidden: true },
    this.headline,
    this.reasons,
    el(
      "div",
      {},
      codeButton(() => ({ query: this.query, lane: 0 })),
    ),
  );

  show(best: Best | undefined): void {
    this.element.hidden = !best;
    if (!best) return;
    this.query = best.row.query;
    setText(this.headline, unbroken(best.headline));
    this.reasons.replaceChildren(...best.reasons.map((reason) => el("li", {}, unbroken(reason))));
  }
}

/** Shows the recommendation in `box` and the table in `loops`, and keeps them true to the lanes' settings. */
export function showAnswer(context: Context, lanes: Lanes, box: HTMLElement, loops: HTMLElement): void {
  const { analysis, index, stream, signal } = context;
  const progress = el("progress", { max: 1 });
  const working = el("label", { class: "working" }, words.capture.replaying, progress);
  const [warned, caveat] = [el("div", { role: "status" }), el("p", { class: "help" })];
  const recommendation = new Recommendation();
  // A region of its own, so that the first answer does not replace what is being said about the file.
  const spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  const title = !stream.unfit && el("h3", {}, words.capture.recommendation);
  box.replaceChildren(
    el("div", { class: "best" }, title, working, recommendation.element),
    el("div", { class: "cost stack" }, makeCost(lanes.experiment), warned, caveat),
    spoken,
  );
  let table: LoopTable | undefined;

  const show = (answer: Answer): void => {
    if (!table) {
      table = new LoopTable(context, lanes, answer);
      find(".stack", loops).replaceChildren(table.element, makeExport(context, lanes.experiment));
      loops.hidden = false;
    }
    setText(spoken, answer.best?.headline ?? "");
    warned.replaceChildren(warning(answer.warning) || "");
    showText(caveat, answer.caveat);
    recommendation.show(answer.best);
    lanes.show(answer);
    table.show(answer);
  };
  const setWorking = (busy: boolean): void => {
    working.hidden = !busy;
    for (const part of [box, loops]) part.toggleAttribute("data-stale", busy);
    progress.value = 0;
  };
  const computing = new Latest((message) => {
    working.hidden = true;
    context.complain(message);
  }, signal);
  const onProgress = (share: number): void => progress.setAttribute("value", String(share));

  let asked = "";
  lanes.experiment.watch(() => {
    const query = lanes.question;
    if (query === asked) return;
    asked = query;
    setWorking(true);
    computing.run(async (job) => {
      show(await analysis.json("answer", { stream: index, query }, { signal: job, onProgress }));
      setWorking(false);
    });
  }, signal);
}
