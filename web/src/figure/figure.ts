import { find } from "../dom";
import type { LanePanel, Panel, Setup } from "../generated";
import { EbitenginePainter } from "../paint/ebitengine";
import type { Painter } from "../paint/painter";
import * as words from "../words";
import { Announcer } from "./announcer";
import { applyTheme, boot, showFailure } from "./boot";
import { type Aspect, watchChanges } from "./changes";
import type { Experiment } from "./experiment";
import { FrameLoop } from "./frame-loop";
import { connectInput } from "./input";
import { LaneCard } from "./lane-card";
import { Notices } from "./notices";
import { Surface } from "./surface";

export interface FigureOptions {
  /** Holds `.lanes` and `.boot`. */
  stage: HTMLElement;
  /** The lab runs while any of this is on screen. */
  watched: HTMLElement;
  /** Adds to a new card. The signal aborts when the card goes. */
  decorate?(card: LaneCard, signal: AbortSignal): void;
  onChange?(aspect: Aspect, index: number, lane: LanePanel): void;
  onError?(message: string): void;
  /** Called when the full program has stopped. The promise resolves once the light one runs in its place. */
  onFallback?(running: Promise<void>): void;
}

/** The moving picture: the lanes' cards, the canvas over them, and their notices. The lab and embeds share it. */
export class Figure {
  readonly notices = new Notices();
  private readonly surface: Surface;
  private readonly loop: FrameLoop;
  private readonly lanes: HTMLElement;
  private readonly cards: { card: LaneCard; life: AbortController }[] = [];
  private theme = "";
  private problems?: string[];
  private watchdog = 0;

  constructor(
    private readonly experiment: Experiment,
    painter: Painter,
    private readonly options: FigureOptions,
  ) {
    const { stage } = options;
    const announcer = new Announcer();
    this.lanes = find(".lanes", stage);
    this.lanes.replaceChildren();
    this.surface = new Surface(experiment, painter, () => this.loop.wake());
    this.loop = new FrameLoop(experiment, this.surface, options.watched);
    this.watchProgram(painter);
    stage.append(this.surface.element, this.notices.element, announcer.element);

    experiment.watch((setup) => this.arrange(setup));
    experiment.on("panel", (panel) => this.update(panel));
    experiment.on("touched", () => this.loop.wake());
    watchChanges(experiment, (index, lane, changed) => {
      announcer.say(index, experiment.setup.lanes[index], lane);
      for (const aspect of changed) options.onChange?.(aspect, index, lane);
    });
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) experiment.do("pause", { paused: true });
  }

  private arrange(setup: Setup): void {
    const theme = this.experiment.text("theme");
    if (theme !== this.theme) {
      this.theme = theme;
      applyTheme(theme);
      this.surface.recolour();
    }
    if (this.problems !== this.experiment.opened.problems) {
      this.problems = this.experiment.opened.problems;
      this.notices.raise(
        "settings",
        this.problems.map((problem) => words.fill(words.figure.defaulted, { problem })).join("\n"),
      );
    }
    if (this.cards.length !== setup.lanes.length) this.recount(setup);
    setup.lanes.forEach((lane, i) => void this.cards[i]?.card.arrange(lane, setup.scene));
  }

  private recount(setup: Setup): void {
    for (const { card, life } of this.cards.splice(setup.lanes.length)) {
      life.abort();
      card.element.remove();
    }
    for (const { letter } of setup.lanes.slice(this.cards.length)) {
      const card = new LaneCard(this.cards.length, letter);
      const life = new AbortController();
      this.cards.push({ card, life });
      this.lanes.append(card.element);
      connectInput(this.experiment, this.surface, card);
      this.options.decorate?.(card, life.signal);
    }
    this.lanes.dataset.count = String(this.cards.length);
    this.surface.track(this.cards.map(({ card }) => card));
  }

  private update(panel: Panel): void {
    panel.lanes.forEach((lane, i) => void this.cards[i]?.card.update(lane));
    if (panel.trying) this.loop.schedule();
    this.notices.set("fault", panel.faults);
    this.notices.set("machine", panel.machine);
    if (panel.watchdog !== this.watchdog) {
      this.watchdog = panel.watchdog;
      this.notices.raise("watchdog", words.figure.watchdog);
    } else if (panel.burning) {
      this.notices.set("watchdog", undefined);
    }
  }

  private watchProgram(painter: Painter): void {
    this.experiment.program.onStop = ({ message }) => {
      if (painter instanceof EbitenginePainter) {
        const running = this.fallBack();
        this.options.onFallback?.(running);
        return;
      }
      this.options.onError?.(message);
      void showFailure(find(".boot", this.options.stage), message).then(() => location.reload());
    };
  }

  private async fallBack(): Promise<void> {
    const { steplab } = window;
    window.steplab = undefined;
    const { program, painter } = await boot(find(".boot", this.options.stage), false, this.options.onError);
    this.surface.use(painter);
    this.loop.warmUpAgain();
    this.experiment.moveTo(program);
    this.watchProgram(painter);
    this.watchdog = 0;
    this.notices.raise("fallback", words.figure.fellBack);
    window.steplab = steplab;
  }
}
