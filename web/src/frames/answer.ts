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
  private readonly tried = el("p");
  private readonly reasons = el("ul");
  private query = "";
  readonly element: HTMLElement;

  constructor(lanes: Lanes) {
    const code = codeButton(() => ({ query: this.query, lane: 0, picked: lanes.picked }));
    code.classList.add("primary");
    this.element = el(
      "div",
      { class: "stack", hidden: true },
      this.headline,
      this.tried,
      el("div", {}, code),
      el("details", {}, el("summary", {}, words.capture.why), this.reasons),
    );
  }

  show(best: Best | undefined): void {
    this.element.hidden = !best;
    if (!best) return;
    this.query = best.row.query;
    setText(this.headline, unbroken(best.headline));
    setText(this.tried, unbroken(best.row.verdict));
    this.explain([words.capture.replaying]);
  }

  explain(reasons: string[]): void {
    this.reasons.replaceChildren(...reasons.map((reason) => el("li", {}, unbroken(reason))));
  }
}

/**
 * Shows the recommendation in `box` and the table in `loops`, and keeps them true to the lanes' settings. Each thing
 * takes a replay of all the frames, so they come in the order in which a reader needs them.
 */
export function showAnswer(context: Context, lanes: Lanes, box: HTMLElement, loops: HTMLElement): void {
  const { analysis, index, stream, signal } = context;
  const progress = el("progress", { max: 1 });
  const working = el("label", { class: "working" }, words.capture.replaying, progress);
  const [warned, caveat] = [el("div", { role: "status" }), el("p", { class: "help" })];
  const recommendation = new Recommendation(lanes);
  // A region of its own, so that the first answer does not replace what is being said about the file.
  const spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  const title = !stream.unfit && el("h3", {}, words.capture.recommendation);
  find(".best", box).replaceChildren(title || "", working, recommendation.element, spoken);
  find(".cost", box).replaceChildren(makeCost(lanes.experiment), warned, caveat);
  box.hidden = false;
  let table: LoopTable | undefined;

  const show = (answer: Answer, query: string): void => {
    if (!table) {
      table = new LoopTable(context, lanes, find("details", loops), answer);
      find(".exports", loops).replaceChildren(makeExport(context, lanes.experiment));
      loops.hidden = false;
    }
    setText(spoken, answer.best?.headline ?? "");
    warned.replaceChildren(warning(answer.warning) || "");
    showText(caveat, answer.caveat);
    recommendation.show(answer.best);
    lanes.showBest(answer.best);
    table.show(answer, query);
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
    table?.stop();
    lanes.showYours();
    computing.run(async (job) => {
      const question = { stream: index, query };
      show(await analysis.json("answer", question, { signal: job, onProgress }), query);
      setWorking(false);
      lanes.showYours(await analysis.json("row", { ...question, loop: lanes.loop }, { signal: job }));
      recommendation.explain(await analysis.json("reasons", question, { signal: job }));
    });
  }, signal);
}
