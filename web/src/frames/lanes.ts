import { keepSettings, recallSettings } from "../common/captures/kept";
import { makeControl } from "../common/controls/make";
import { makeTransport } from "../common/controls/transport";
import { el, find, setText, unbroken } from "../common/dom";
import { type Booted, boot, pairsOf } from "../common/figure/boot";
import { Experiment } from "../common/figure/experiment";
import { Figure } from "../common/figure/figure";
import { zoomToFit } from "../common/figure/projector";
import { ALL_LANES, type Best, type Part, type Row } from "../common/generated";
import * as words from "../common/words";

const YOURS = 0;
const RECOMMENDED = 1;
/** What the reader can say of their own loop. An engine brings its own. */
const LOOP_KEYS = ["step", "cap", "clamp", "excess", "blend"];

/** The reader's loop beside the recommended one, both on the captured frames. They have no device of their own. */
export class Lanes {
  readonly experiment: Experiment;
  private readonly verdict = el("p", { class: "yours" });
  private readonly picker: HTMLElement;

  /** `place` gets the menu of loops. */
  static async start(box: HTMLElement, place: HTMLElement): Promise<Lanes> {
    return new Lanes(box, place, await boot(find(".boot", box), "canvas"));
  }

  private constructor(
    private readonly box: HTMLElement,
    place: HTMLElement,
    { program, painter }: Booted,
  ) {
    const theme = document.documentElement.dataset.theme ?? "auto";
    const experiment = new Experiment(program, {
      pairs: pairsOf(`${recallSettings() || "loop=variable"}&theme=${theme}`),
    });
    this.experiment = experiment;
    const stage = find(".stage", box);
    const parts = (): Part[] => ["title", "scene", "verdict", "numbers", "motion"];
    const { projector } = new Figure(experiment, painter, {
      stage,
      watched: stage,
      screen: { element: box, zoom: () => zoomToFit(900, 540) },
      parts,
    });

    const own = (key: string): HTMLElement => makeControl(experiment, key, () => YOURS).element;
    this.picker = own("loop");
    setText(find("label", this.picker), words.capture.engine);
    place.append(this.picker);
    find(".tools", box).append(this.verdict, el("div", { class: "own" }, ...LOOP_KEYS.map(own)));
    find(".footing", box).append(
      makeControl(experiment, "scene").element,
      el("p", { class: "help" }, words.capture.playing),
      makeTransport(experiment, projector.button),
    );
    experiment.on("setup", () => keepSettings(this.question));
    window.steplab = { status: () => experiment.status() };
  }

  /** The settings that an answer depends on: the reader's loop, the cost of a step, and the scene that a step is tried on. */
  get question(): string {
    return ["loop", ...LOOP_KEYS, "lag", "scene"].map((key) => `${key}=${this.experiment.text(key)}`).join("&");
  }

  get loop(): string {
    return this.experiment.text("loop");
  }

  /** The menu's value, which also tells apart the engines that have one of the classic loops. */
  get picked(): string {
    return find<HTMLSelectElement>("select", this.picker).value;
  }

  /** Plays other frames. What was recommended for the last ones does not hold for them. */
  play(frames: BigInt64Array): void {
    this.experiment.do("lanes", { indexes: [YOURS] });
    this.experiment.play(frames);
  }

  /** Says how the reader's loop does. With no row, it says that this is being worked out. */
  showYours(row?: Row): void {
    setText(this.verdict, row ? unbroken(row.verdict) : words.capture.replaying);
    this.verdict.dataset.health = row?.health ?? "";
  }

  showBest(best: Best | undefined): void {
    const { experiment } = this;
    if (!best) return;
    if (experiment.setup.lanes.length === 1) experiment.do("lanes", { indexes: [YOURS, YOURS] });
    experiment.do("amend", { lane: RECOMMENDED, query: best.row.query });
    const value = experiment.program.command("titles", ["", best.row.name]) ?? "";
    experiment.do("set", { lane: ALL_LANES, key: "titles", value });
  }

  /** Puts a loop in the reader's lane, and goes there. */
  watch(loop: string): void {
    this.experiment.do("set", { lane: YOURS, key: "loop", value: loop });
    this.box.focus({ preventScroll: true });
    this.box.scrollIntoView();
  }
}
