import type { Source } from "../common/captures/kept";
import { dropHanded, keep, keptSource } from "../common/captures/kept";
import { find } from "../common/dom";
import type { CaptureFile, Stream } from "../common/generated";
import { LoadError } from "../common/program/load";
import * as words from "../common/words";
import { Advice } from "./advice";
import { Analysis } from "./analysis";
import type { Announce, Context } from "./context";
import { showDiagnosis } from "./diagnosis";
import { Reading, type WayBack } from "./reading";
import type { StoredFiles } from "./stored-files";
import { type Attempt, Question } from "./task";

interface Opened {
  source: Source;
  analysis: Analysis;
  file: CaptureFile;
}

/**
 * The capture that the page is showing. Until another has been read in full, nothing on the page changes. One that
 * cannot be advised on is shown, but the last that could is still the one that is kept.
 */
export class Capture {
  private readonly reading: Reading;
  private readonly advice = new Advice(find("#advice"), find("#loops"));
  private opened?: Opened;
  private shown?: AbortController;
  /** The last that could be advised on. */
  private good?: Source;

  constructor(
    private readonly announce: Announce,
    private readonly stored: StoredFiles,
  ) {
    this.reading = new Reading(find("#read"), announce, {
      choose: (key, value, attempt) => this.choose(key, value, attempt),
      close: () => this.close(),
    });
    find("#read").append(stored.unkept);
  }

  /** Opens what a reload or another page left. `behind` is the capture that a handed file would replace. */
  resume(source: Source, behind: Source | undefined, attempt: Attempt): Promise<void> {
    this.good = behind;
    return this.open(source, attempt);
  }

  /** Opens a new file, in place of any other reading of the present one that is under way. */
  open(source: Source, attempt: Attempt): Promise<void> {
    this.reading.task.stop();
    return this.reveal(source, attempt);
  }

  /** Reads a file, and brings what it shows into view. */
  private async reveal(source: Source, attempt: Attempt): Promise<void> {
    await this.read(source, attempt);
    find<HTMLDetailsElement>(".logging").open = false;
    const { top } = find("#read").getBoundingClientRect();
    if (top < 0 || top > 0.6 * innerHeight) find("#read").scrollIntoView();
  }

  private async read(source: Source, attempt: Attempt): Promise<void> {
    const { signal, stage, retry } = attempt;
    const analysis = new Analysis();
    try {
      await analysis.load(retry, { signal, onProgress: stage(words.capture.loading) });
      void this.advice.prepare();
      const { name, choices, blob } = source;
      const onProgress = stage(words.capture.reading);
      const { file, ask } = await analysis.json("open", { name, choices }, { signal, onProgress, file: blob });
      if (ask) {
        const answered = (value: string): Source => ({ ...source, choices: { ...choices, [ask.menu.key]: value } });
        throw new Question(ask, (value) => (next) => this.reveal(answered(value), next));
      }
      if (file) await this.show({ source, analysis, file }, signal);
    } catch (error) {
      analysis.close();
      const mayYetOpen = error instanceof Question || error instanceof LoadError;
      await (mayYetOpen ? this.stored.show() : this.stored.after(dropHanded(source)));
      throw error;
    }
  }

  private async choose(key: string, value: string, attempt: Attempt): Promise<void> {
    if (!this.opened) return;
    const { source } = this.opened;
    if (key === "stream") {
      await this.show({ ...this.opened, source: { ...source, stream: Number(value) } }, attempt.signal);
      return;
    }
    // What was said of one column's numbers does not hold for another's.
    const choices = key === "column" ? { column: value } : { ...source.choices, [key]: value };
    await this.read({ ...source, choices }, attempt);
  }

  private async show(opened: Opened, signal: AbortSignal): Promise<void> {
    const { source, analysis, file } = opened;
    const index = source.stream < file.streams.length ? source.stream : 0;
    const stream: Stream = await analysis.json("describe", { stream: index }, { signal });
    const frames = await analysis.frames(index, signal);

    this.shown?.abort();
    this.shown = new AbortController();
    if (this.opened?.analysis !== analysis) this.opened?.analysis.close();
    this.opened = opened;
    const back = stream.unfit ? this.wayBack(source) : undefined;
    if (!stream.unfit) this.good = source;
    void this.stored.after(back ? dropHanded(source) : keep(source));
    const { announce, reading } = this;
    const complain = (message: string): void => reading.complain(message);
    const context: Context = { analysis, index, stream, announce, complain, signal: this.shown.signal };
    reading.show(file, context, back);
    showDiagnosis(find("#wrong"), context);
    void this.advice.show(context, frames);
    const found = stream.judged ? [stream.headline, ...stream.findings.map(({ title }) => `${title}.`)] : [];
    announce([`${file.name}: ${file.format}.`, file.doubt?.why, stream.text, ...found, stream.unfit].join(" "));
  }

  /** Another reading of the same file needs none, as its menus are the way back. */
  private wayBack({ blob }: Source): WayBack | undefined {
    const { good } = this;
    if (!good || good.blob === blob) return undefined;
    // The file on the disk may be the very one that has since been written over.
    return { name: good.name, open: async (attempt) => this.reveal((await keptSource()) ?? good, attempt) };
  }

  private close(): void {
    this.shown?.abort();
    this.opened?.analysis.close();
    this.opened = undefined;
    this.good = undefined;
    void this.stored.after(keep());
    for (const id of ["#read", "#wrong", "#advice", "#loops"]) find(id).hidden = true;
    find(".sources button").focus();
  }
}
