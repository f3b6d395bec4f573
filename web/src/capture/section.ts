import * as words from "../words";
import "../../styles/capture.css";
import { el, setText, uniqueId } from "../dom";
import type { Experiment } from "../figure/experiment";
import { CaptureView } from "./capture-view";
import { makeSources, type Open } from "./sources";
import { Study } from "./study";
import { Task } from "./task";

/** Fills the section for the reader's own frames. It downloads nothing until it is given some. */
export function mountCapture(experiment: Experiment, section: HTMLElement): void {
  const spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  const announce = (text: string): void => setText(spoken, text);
  let view: CaptureView | undefined;

  const open: Open = async (name, blob, { signal, stage, retry }) => {
    const study = new Study();
    try {
      await study.load(retry, { signal, onProgress: stage(words.capture.loading) });
      const onProgress = stage(words.capture.reading);
      const file = await study.json("open", { name }, { signal, onProgress, file: blob });
      const stream = await study.json("describe", { stream: 0 }, { signal });
      const frames = await study.frames(0, signal);

      // Nothing on the page changes before this point.
      view?.close();
      view = new CaptureView(experiment, study, file, announce);
      section.append(view.element);
      experiment.play(frames);
      view.show(0, stream);
    } catch (error) {
      study.close();
      throw error;
    }
  };

  const title = el("h2", { id: uniqueId() }, words.capture.title);
  section.removeAttribute("aria-label");
  section.setAttribute("aria-labelledby", title.id);
  section.replaceChildren(
    el(
      "div",
      { class: "capture-card capture-start" },
      el("div", {}, title, el("p", { class: "capture-lead" }, words.capture.lead)),
      makeSources(new Task(announce, words.capture.unchanged), open),
    ),
    spoken,
  );
}
