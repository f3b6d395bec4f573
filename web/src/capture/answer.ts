import { el, setText } from "../dom";
import type { Answer } from "../generated";
import * as words from "../words";
import type { Context } from "./context";
import { makeCost } from "./cost";
import { Latest } from "./latest";
import { Recommendation } from "./recommendation";
import { LoopTable } from "./table";

/** Makes the recommendation and the comparison, and keeps them true to the settings. */
export function makeAnswer(context: Context): HTMLElement {
  const { experiment, study, index, signal } = context;
  const progress = el("progress", { max: 1 });
  const working = el("label", { class: "capture-working" }, words.capture.replaying, progress);
  const caveat = el("p", { class: "capture-caveat" });
  const advice = el("div", { class: "capture-advice" }, el("h3", {}, words.capture.recommendation), working);
  const cost = el("div", { class: "capture-cost" }, makeCost(context), caveat);
  const element = el(
    "div",
    { class: "capture-stack capture-answer" },
    el("div", { class: "capture-card capture-verdict" }, cost, advice),
  );
  // A region of its own, so that the first answer does not replace what is being said about the file.
  const spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  element.append(spoken);
  let parts: [Recommendation, LoopTable] | undefined;

  const show = (answer: Answer): void => {
    // The lab's sliders change the answer too, but whoever moves them is listening to the lab.
    if (!parts || element.contains(document.activeElement)) {
      setText(spoken, words.fill(words.capture.recommended, { headline: answer.headline, margin: answer.margin }));
    }
    if (!parts) {
      parts = [new Recommendation(context, answer), new LoopTable(context, answer)];
      advice.append(parts[0].element);
      element.append(parts[1].element);
    }
    setText(caveat, answer.caveat);
    for (const part of parts) part.show(answer);
  };
  const setWorking = (busy: boolean): void => {
    working.hidden = !busy;
    element.toggleAttribute("data-stale", busy);
    progress.value = 0;
  };
  const computing = new Latest((message) => {
    working.hidden = true;
    context.complain(message);
  }, signal);
  const onProgress = (share: number): void => progress.setAttribute("value", String(share));

  let asked = "";
  experiment.watch(() => {
    // The answer depends on lane A's loop settings, the cost of a step, and the scene that a step is tried on.
    const defs = experiment.schema.defs.filter(({ key, ofLoop }) => ofLoop || ["lag", "scene", "seed"].includes(key));
    const query = defs.map(({ key }) => `${key}=${experiment.text(key)}`).join("&");
    if (query === asked) return;
    asked = query;
    setWorking(true);
    computing.run(async (job) => {
      show(await study.json("answer", { stream: index, query }, { signal: job, onProgress }));
      setWorking(false);
    });
  }, signal);
  return element;
}
