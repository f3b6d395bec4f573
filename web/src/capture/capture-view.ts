import { el, showText } from "../dom";
import type { Experiment } from "../figure/experiment";
import type { CaptureFile, Stream } from "../generated";
import * as words from "../words";
import { makeAnswer } from "./answer";
import type { Announce, Context } from "./context";
import { makeExport } from "./export";
import { FramePlot } from "./frame-plot";
import { Latest } from "./latest";
import { makePlayback } from "./playback";
import type { Study } from "./study";

function makeFigures({ figures }: Stream): HTMLElement {
  return el(
    "dl",
    { class: "capture-figures" },
    ...figures.map(({ label, value, detail }) =>
      el("div", {}, el("dt", {}, label), el("dd", {}, el("strong", {}, value), " ", el("span", {}, detail))),
    ),
  );
}

/** Shows a capture that has been read, one stream at a time. */
export class CaptureView {
  readonly element: HTMLElement;
  private readonly why = el("p", { class: "help capture-why" });
  private readonly problem = el("p", { class: "problem", role: "alert", hidden: true });
  private readonly playback = el("div", { class: "capture-sticky" });
  private readonly frames = el("div", { class: "capture-stack" });
  private readonly answer = el("div", { class: "capture-stack" });
  private readonly complain = (message: string): void => showText(this.problem, message);
  private readonly choosing = new Latest(this.complain);
  private shown?: AbortController;

  constructor(
    private readonly experiment: Experiment,
    private readonly study: Study,
    private readonly file: CaptureFile,
    private readonly announce: Announce,
  ) {
    const streams = el("select", {}, ...file.streams.map((label) => el("option", {}, label)));
    streams.addEventListener("change", () => this.choose(streams.selectedIndex));
    const header = el(
      "div",
      { class: "capture-file" },
      el(
        "div",
        {},
        el("h3", {}, file.name),
        el("p", { class: "help" }, words.fill(words.capture.format, { format: file.format })),
      ),
      el("div", {}, file.streams.length > 1 && el("label", {}, words.capture.stream, streams), this.why),
    );
    const notes = el("ul", { class: "capture-notes" }, ...file.notes.map((note) => el("li", {}, note)));
    this.element = el(
      "div",
      { class: "capture-stack" },
      this.playback,
      el(
        "div",
        { class: "capture-card capture-stack" },
        header,
        file.notes.length > 0 && notes,
        this.problem,
        this.frames,
      ),
      this.answer,
    );
  }

  show(index: number, stream: Stream): void {
    this.shown?.abort();
    this.shown = new AbortController();
    const { experiment, study, file, announce, complain } = this;
    const context: Context = { experiment, study, index, stream, announce, complain, signal: this.shown.signal };
    showText(this.why, stream.why);
    this.playback.replaceChildren(makePlayback(context));
    this.frames.replaceChildren(makeFigures(stream), new FramePlot(context).element);
    this.answer.replaceChildren(makeAnswer(context), makeExport(context));
    const playing = experiment.setup.captured ? words.capture.playing : "";
    announce([`${file.name}: ${file.format}.`, stream.why, ...file.notes, stream.text, playing].join(" "));
  }

  close(): void {
    this.choosing.abort();
    this.shown?.abort();
    this.study.close();
    this.element.remove();
  }

  private choose(index: number): void {
    this.choosing.run(async (signal) => {
      const stream = await this.study.json("describe", { stream: index }, { signal });
      const frames = await this.study.frames(index, signal);
      if (this.experiment.setup.captured) this.experiment.play(frames);
      this.show(index, stream);
    });
  }
}
