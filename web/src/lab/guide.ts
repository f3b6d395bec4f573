import type { Experiment } from "../common/figure/experiment";
import type { Guide } from "../common/generated";

/** Knows which ready-made experiment the reader is in. A slider that happens to pass through one opens none. */
export class Guidance {
  /** It stays open while its settings are edited, until the scene or the number of lanes changes. */
  opened?: Guide;
  /** Set if the page opened on the spiral, which the reader is still to set off. */
  atRest = false;
  private ground = "";
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly experiment: Experiment) {
    this.open();
    experiment.on("setup", () => {
      if (this.ground !== this.groundNow()) this.opened = undefined;
    });
  }

  /** Whether nothing but its lead control has been changed, so that what is said of it is true. */
  get holds(): boolean {
    return this.opened !== undefined && this.opened.id === this.experiment.setup.experiment?.id;
  }

  /** Starts to guide the reader through the present settings, if they are a ready-made experiment. */
  open(): void {
    const { experiment } = this;
    this.opened = experiment.setup.experiment;
    this.atRest = this.opened?.id === experiment.schema.symptoms[0]?.id && experiment.text("lag") === "0";
    this.ground = this.groundNow();
    for (const listener of this.listeners) listener();
  }

  /** Calls `listener` after each `open`. An experiment ends only with a change of settings. */
  onOpen(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Calls `listener` now, and whenever the experiment or its settings change. */
  watch(listener: () => void): void {
    this.onOpen(listener);
    this.experiment.watch(listener);
  }

  private groundNow(): string {
    return `${this.experiment.text("scene")} ${this.experiment.setup.lanes.length}`;
  }
}
