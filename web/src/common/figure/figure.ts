import { find } from "../dom";
import type { LanePanel, Opened, Panel, Part, Setup } from "../generated";
import { complaints } from "../language";
import { EbitenginePainter } from "../paint/ebitengine";
import type { Painter } from "../paint/painter";
import type { Palette } from "../paint/palette";
import * as words from "../words";
import { Announcer } from "./announcer";
import { applyTheme, boot, showFailure } from "./boot";
import { type Aspect, type Told, watchChanges } from "./changes";
import type { Experiment } from "./experiment";
import { FrameLoop } from "./frame-loop";
import { connectInput } from "./input";
import { LaneCard } from "./lane-card";
import { Notices } from "./notices";
import { Pad } from "./pad";
import { Projector, type Screen } from "./projector";
import { Surface } from "./surface";

export interface FigureOptions {
  /** Holds `.lanes` and `.boot`. */
  stage: HTMLElement;
  /** The lab runs while any of this is on screen. */
  watched: HTMLElement;
  /** What goes full screen: the stage, and its buttons. */
  screen: Screen;
  /** Those that the page has raised already. */
  notices?: Notices;
  /** Returns the parts that each lane is to show. */
  parts(): Part[];
  /** Returns whether the timing view is to have as few numbers as it can. */
  plain?(): boolean;
  /** Returns whether there is room for the scene's buttons. Without this, there is. */
  playable?(): boolean;
  /** Adds to a new card. The signal aborts when the card goes. */
  decorate?(card: LaneCard, signal: AbortSignal): void;
  /** Called in each frame, after the lanes have run and been painted. */
  onPaint?(palette: Palette): void;
  onChange?(aspect: Aspect, index: number, lane: LanePanel): void;
  /** What `onChange` has been told of each lane, perhaps by an earlier figure. */
  told?: Told[];
  /** Told once of each thing that is wrong with what the author wrote. */
  onProblem?(message: string): void;
  onError?(message: string): void;
  /** Called when the full program has stopped. The promise resolves once the light one runs in its place. */
  onFallback?(running: Promise<void>): void;
}

export function prefersStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A wrong file can have thousands of typos, and the first few are enough to tell. */
function few(messages: string[]): string[] {
  const most = 3;
  if (messages.length <= most + 1) return messages;
  return [...messages.slice(0, most), words.fill(words.figure.more, { number: messages.length - most })];
}

/** The moving picture: the lanes' cards, the canvas over them, and their notices. The lab and embeds share it. */
export class Figure {
  readonly notices: Notices;
  readonly projector: Projector;
  private readonly surface: Surface;
  private readonly loop: FrameLoop;
  private readonly lanes: HTMLElement;
  private readonly pad: Pad;
  private readonly cards: { card: LaneCard; life: AbortController }[] = [];
  private theme = "";
  private opened?: Opened;
  private told: string[] = [];
  private watchdog = 0;

  constructor(
    private readonly experiment: Experiment,
    painter: Painter,
    private readonly options: FigureOptions,
  ) {
    const { stage } = options;
    this.notices = options.notices ?? new Notices();
    const announcer = new Announcer(experiment);
    this.lanes = find(".lanes", stage);
    this.lanes.replaceChildren();
    this.surface = new Surface(experiment, painter, () => this.loop.wake(), options.plain);
    this.projector = new Projector(experiment, options.screen, () => this.surface.invalidate());
    this.loop = new FrameLoop(experiment, this.surface, options.watched, () => options.onPaint?.(this.surface.palette));
    this.watchProgram(painter);
    this.pad = new Pad(experiment, () => this.cards[0]?.card.scene.focus({ preventScroll: true }));
    this.lanes.after(this.pad.element);
    stage.append(this.surface.element, this.notices.element, announcer.element);

    experiment.watch(() => this.arrange());
    experiment.on("panel", (panel) => this.update(panel));
    experiment.on("touched", () => this.loop.wake());
    if (options.onChange) watchChanges(experiment, options.told ?? [], options.onChange);
    if (prefersStill()) experiment.do("pause", { paused: true });
  }

  /** Follows a change in the settings, or in what `parts` returns. */
  arrange(): void {
    const { setup, opened } = this.experiment;
    const theme = this.experiment.text("theme");
    if (theme !== this.theme) {
      this.theme = theme;
      applyTheme(theme);
      this.recolour();
    }
    if (this.opened !== opened) this.complain(opened);
    const recounted = this.cards.length !== setup.lanes.length;
    if (recounted) this.recount(setup);
    const cards = this.cards.map(({ card }) => card);
    const rebuilt = cards.filter((card) => card.show(this.options.parts())).length > 0;
    setup.lanes.forEach((lane, i) => void cards[i]?.arrange(lane, setup.scene));
    this.pad.show((this.options.playable?.() ?? true) ? setup.scene.controls : []);
    this.lanes.dataset.layout = this.experiment.text("layout");
    if (recounted || rebuilt) this.surface.track(cards);
  }

  /** Follows a change in the style sheet's colours. */
  recolour(): void {
    this.surface.recolour();
  }

  private complain(opened: Opened): void {
    this.opened = opened;
    const { problems, hint } = opened;
    const typos = [...few(opened.unknownKeys), ...few([...complaints])];
    const defaulted = problems.map((problem) => words.fill(words.figure.defaulted, { problem }));
    this.notices.raise("settings", [...defaulted, ...typos].join("\n"));
    const all = [...problems, ...typos, hint];
    for (const message of all.filter((each) => each && !this.told.includes(each))) {
      console.warn(`Steplab: ${message}`);
      if (message !== hint) this.options.onProblem?.(message);
    }
    this.told = all;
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
    const { program, painter } = await boot(find(".boot", this.options.stage), "canvas", this.options.onError);
    this.experiment.moveTo(program);
    this.surface.use(painter);
    this.loop.warmUpAgain();
    this.watchProgram(painter);
    this.notices.raise("refused", this.experiment.catchUp().join("\n"));
    this.watchdog = 0;
    this.notices.raise("fallback", words.figure.fellBack);
    window.steplab = steplab;
  }
}
