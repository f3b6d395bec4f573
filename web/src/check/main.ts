import "../../styles/check.css";
import { CodeView } from "../common/code/view";
import { find, messageOf } from "../common/dom";
import { bootProgram } from "../common/figure/boot";
import { preparePage } from "../common/page";
import * as words from "../common/words";
import { Assumptions } from "./assumptions";
import { acceptGames } from "./bring";
import { type Checked, Checker, type Corrections } from "./checker";
import { offerLines } from "./elsewhere";
import { isPaste, pasted } from "./game/game";
import { type Brought, gameFrom, given } from "./game/open";
import { loadOutside } from "./game/outside";
import { openPlay, type Play } from "./play/saved";
import { SideBySide } from "./play/side-by-side";
import type { Built } from "./prepare/requests";
import { type Result, resultOf } from "./result";
import { Results } from "./results";
import { type Opened, Sources } from "./sources";
import { Watch } from "./watch";
import { Workbench } from "./workbench";

/** How long typing must stop for before the code is checked. */
const SETTLE_MS = 600;

class CheckPage {
  private readonly booted = bootProgram(find(".results .boot"), PROGRAMS.check);
  private readonly checker = new Checker(async () => (await this.booted).program);
  private readonly bench = new Workbench((whole) => this.edited(whole));
  private readonly assumptions = new Assumptions((changes) => this.correct(changes));
  private readonly listings = new CodeView();
  readonly sources = new Sources(
    (opened, held) => void this.open(opened, { held }),
    () => ({ game: this.bench.game, corrections: this.corrections, device: this.device }),
  );
  private readonly results = new Results(find(".results"), {
    correct: (changes) => this.correct(changes),
    apply: ({ texts }) => void this.bench.apply(texts),
    goToLine: (line, file) => void this.bench.goTo(line, file),
    watch: (device) => {
      if (device) this.pick(device);
      goTo(this.checked?.card?.bare ? "#watch" : "#play");
    },
    loadOutside: (addresses) => void this.loadOutside(addresses),
    getCode: () => goTo("#code"),
    run: () => void this.check(),
    cancel: () => this.job.abort(),
  });
  /** The two pictures: a real game on two displays, and a bare loop in lanes. */
  readonly views = this.booted.then((booted) => ({
    lanes: new Watch(find("#watch"), booted, (device) => this.pick(device)),
    pair: new SideBySide(find("#play"), booted.program.command("displays") ?? [], {
      play: (play) => this.checkPlay(play),
      pick: (device) => this.pick(device),
    }),
  }));

  private corrections: Corrections = {};
  private device?: string;
  private play?: Play;
  private checked?: Checked;
  /** Why the code waits for a click, if it does. */
  private held?: string;
  /** The latest check. One that a script is waiting for is `finishing`, and is never ended by a later one. */
  private job = new AbortController();
  private finishing = false;
  /** Set if the code has been changed in place since it was opened or pasted. */
  private typing = false;
  private timer = 0;

  constructor() {
    find(".desk").append(this.assumptions.element);
    find("#code").append(this.listings.element);
    offerLines(find("#elsewhere"));
    acceptGames((brought) => void this.bring(brought));
    void this.showListings();
  }

  async open(
    { game, corrections, device }: Opened,
    { held = undefined as string | undefined, finish = false },
  ): Promise<Checked | undefined> {
    this.bench.open(game);
    this.typing = false;
    [this.corrections, this.device, this.play, this.held] = [corrections, device, undefined, held];
    if (held === undefined) return this.check(finish);
    this.supersede();
    this.results.hold(held);
    const { lanes, pair } = await this.views;
    if (this.held === undefined) return undefined;
    pair.show(undefined);
    lanes.show({ unjudged: [], logs: [], fixes: [] });
    return undefined;
  }

  /** Opens a game, or a play for the one that is open. What cannot be opened leaves the editor as it was. */
  async bring(brought: Promise<Brought>, byScript = false): Promise<Checked | undefined> {
    try {
      const files = await brought;
      const [path = "", file] = files[0] ?? [];
      if (!byScript && file && files.length === 1 && /^[^/]*\.json$/i.test(path)) {
        const play = await openPlay(file);
        this.sources.complain("");
        return void this.checkPlay(play);
      }
      const { game, name } = await gameFrom(files, this.checker.preparer, !byScript);
      this.sources.disown(name);
      return await this.open({ game, corrections: {} }, { finish: byScript });
    } catch (error) {
      this.sources.complain(messageOf(error));
      return { refusal: { message: messageOf(error) }, unjudged: [], logs: [], fixes: [] };
    }
  }

  private edited(whole: boolean): void {
    // What was chosen was for the code that has gone.
    if (whole) [this.corrections, this.device, this.play, this.held] = [{}, undefined, undefined, undefined];
    this.typing = !whole;
    this.sources.keep(whole);
    // Someone else's code does not become the reader's own by one keystroke, after a reload either.
    if (this.held !== undefined) return void this.sources.running();
    this.supersede();
    this.results.wait();
    this.timer = window.setTimeout(() => void this.check(), whole ? 0 : SETTLE_MS);
  }

  private correct(changes: Corrections): void {
    this.corrections = { ...this.corrections, ...changes };
    this.sources.corrected();
    void this.check();
  }

  private checkPlay(play: Play): void {
    this.play = play;
    if (this.held === undefined) void this.check();
  }

  private async loadOutside(addresses: string[]): Promise<void> {
    const { game } = this.bench;
    this.results.wait();
    const problem = await loadOutside(game, addresses, this.checker.preparer).then(
      (failed) => (failed.length ? words.fill(words.checker.outsideFailed, { names: failed.join(", ") }) : ""),
      messageOf,
    );
    if (game.outside !== this.bench.game.outside) return;
    this.sources.complain(problem);
    await this.check();
  }

  private pick(device: string): void {
    const { checked } = this;
    this.device = device;
    // A check that is under way will show it.
    if (checked)
      void this.views.then(({ lanes, pair }) =>
        checked.card?.bare ? lanes.show(checked, device) : pair.compare(device),
      );
  }

  /** Makes whatever is on show or under way out of date. */
  private supersede(finishing = false): AbortController {
    clearTimeout(this.timer);
    if (!this.finishing) this.job.abort();
    [this.job, this.finishing, this.checked] = [new AbortController(), finishing, undefined];
    void this.views.then(({ lanes }) => lanes.stop());
    return this.job;
  }

  private async check(finish = false): Promise<Checked> {
    const job = this.supersede(finish);
    const { bench, results, corrections, play } = this;
    const { game } = bench;
    this.held = undefined;
    results.wait();
    const { pair } = await this.views;
    const over = this.sources.running();
    const ifLatest =
      <A extends unknown[]>(act: (...args: A) => void) =>
      (...args: A): void => {
        if (job === this.job) act(...args);
      };
    pair.yields = true;
    const checked = await this.checker.check({
      ...{ game, corrections, play, signal: job.signal },
      // Whether a paste has a picture is not known yet, but it is likely to be as the last one was.
      onBuilt: ifLatest((built: Built) => (pair.shown || !isPaste(game)) && pair.show(built.runnable)),
      onResult: ifLatest((soFar: Checked) => void this.show(soFar)),
      onProgress: ifLatest((share: number, trying: boolean) => results.showProgress(share, trying)),
    });
    if (job === this.job || this.held === undefined) over();
    if (job !== this.job) return checked;
    await this.show(checked);
    pair.yields = false;
    results.finish(job.signal.aborted);
    return checked;
  }

  private async show(checked: Checked): Promise<void> {
    const { card, built, waits } = checked;
    const isNew = checked !== this.checked;
    this.checked = checked;
    this.results.show(checked);
    if (!isNew) return;
    this.bench.mark(checked);
    this.assumptions.show(checked, this.corrections);
    const { lanes, pair } = await this.views;
    if (checked !== this.checked) return;
    lanes.show(checked, this.device);
    // While the reader types their way through a mistake, the last picture stays.
    if (card || waits || !this.typing) pair.show(waits || (card && !card.bare) ? built?.runnable : undefined);
    if (card && !card.bare) pair.compare(this.device ?? card.watch);
    await this.showListings();
  }

  private async showListings(): Promise<void> {
    const { program, setup } = (await this.views).lanes.experiment;
    this.listings.show(
      program.command("code", { query: this.checked?.card?.bare ? setup.query : "step=60hz", lane: 1 }),
    );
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
  void page.views.then(({ lanes }) => Object.assign(window.steplab ?? {}, { status: () => lanes.experiment.status() }));
  return page;
}

const started = start();

window.steplab = {
  async check(game: unknown): Promise<Result> {
    const page = await started;
    if (typeof game === "object" && game !== null)
      return resultOf((await page.bring(Promise.resolve(given(Object(game).files)), true)) as Checked);
    page.sources.disown();
    return resultOf(
      (await page.open({ game: pasted(String(game ?? "")), corrections: {} }, { finish: true })) as Checked,
    );
  },
};
