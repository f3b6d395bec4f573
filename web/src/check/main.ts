import "../../styles/check.css";
import { CodeView } from "../common/code/view";
import { find } from "../common/dom";
import { bootProgram } from "../common/figure/boot";
import type { Scorecard } from "../common/generated";
import { preparePage } from "../common/page";
import * as words from "../common/words";
import { Assumptions } from "./assumptions";
import { type Checked, Checker } from "./checker";
import { Editor } from "./editor";
import type { Work } from "./link";
import { type Result, resultOf } from "./result";
import { Results } from "./results";
import type { Corrections } from "./sandbox/protocol";
import { Sources } from "./sources";
import { Watch } from "./watch";

/** How long typing must stop for before the code is checked. */
const SETTLE_MS = 600;

class CheckPage {
  private readonly booted = bootProgram(find(".results .boot"), PROGRAMS.check);
  private readonly checker = new Checker(async () => (await this.booted).program);
  private readonly editor = new Editor(words.checker.editor, "", (whole) => this.edited(whole));
  private readonly assumptions = new Assumptions((changes) => this.correct(changes));
  private readonly listings = new CodeView();
  readonly sources = new Sources(
    (work) => void this.open(work),
    () => ({ source: this.editor.text, corrections: this.corrections, device: this.device }),
  );
  private readonly results = new Results(find(".results"), {
    correct: (changes) => this.correct(changes),
    append: (line) => this.editor.append(line),
    goToLine: (line) => this.editor.focus(line),
    watch: (device) => {
      if (device) this.pick(device);
      goTo("#watch");
    },
    getCode: () => goTo("#code"),
    retry: () => void this.check(),
  });
  readonly watch = this.booted.then(
    (booted) => new Watch(find("#watch"), this.checker, booted, (device) => this.pick(device)),
  );

  private corrections: Corrections = {};
  private device?: string;
  private card?: Scorecard;
  /** Counts the changes, so that only the latest one's result is shown. */
  private version = 0;
  private timer = 0;

  constructor() {
    find(".code-pane .editor").replaceWith(this.editor.element);
    find(".desk").append(this.assumptions.element);
    find("#code").append(this.listings.element);
  }

  open({ source, corrections, device }: Work, finish = false): Promise<Checked> {
    this.editor.load(source);
    [this.corrections, this.device] = [corrections, device];
    return this.check(finish);
  }

  private edited(whole: boolean): void {
    // Corrections were made for the code that has gone.
    if (whole) [this.corrections, this.device] = [{}, undefined];
    this.sources.keep(whole);
    this.version++;
    this.results.wait();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.check(), whole ? 0 : SETTLE_MS);
  }

  private correct(changes: Corrections): void {
    this.corrections = { ...this.corrections, ...changes };
    this.sources.corrected();
    void this.check();
  }

  private pick(device: string): void {
    this.device = device;
    // A check that is under way will show it.
    if (this.card) void this.watch.then((watch) => watch.show(this.card, device));
  }

  /** A later change ends the check early, unless someone is waiting for it to `finish`. */
  private async check(finish = false): Promise<Checked> {
    clearTimeout(this.timer);
    const version = ++this.version;
    const latest = (): boolean => version === this.version;
    this.card = undefined;
    this.results.wait();
    void this.watch.then((watch) => watch.stop());
    const checked = await this.checker.check(this.editor.text, this.corrections, () => finish || latest());
    const watch = await this.watch;
    if (!latest()) return checked;
    this.card = checked.card;
    this.editor.mark(checked.refusal?.line);
    this.results.show(checked);
    this.assumptions.show(checked, this.corrections);
    watch.show(this.card, this.device);
    const { program, setup } = watch.experiment;
    this.listings.show(program.command("code", { query: this.card ? setup.query : "step=60hz", lane: 1 }));
    return checked;
  }
}

function goTo(selector: string): void {
  const section = find(selector);
  section.scrollIntoView();
  section.focus({ preventScroll: true });
}

async function start(): Promise<CheckPage> {
  await preparePage();
  const page = new CheckPage();
  await page.sources.follow();
  void page.watch.then(({ experiment }) => Object.assign(window.steplab ?? {}, { status: () => experiment.status() }));
  return page;
}

const started = start();

window.steplab = {
  async check(source: string): Promise<Result> {
    const page = await started;
    page.sources.disown();
    return resultOf(await page.open({ source: String(source ?? ""), corrections: {} }, true));
  },
};
