import type { Experiment } from "./experiment";
import type { Surface } from "./surface";

/** Text is easier to read, and much cheaper, at this pace than on every frame. */
const PANEL_EVERY_MS = 160;
/** The first frames compile shaders and code, and say nothing of the device. */
const WARM_UP_FRAMES = 3;

/** Feeds the lab the browser's animation-frame timestamps, while there is anything to see. */
export class FrameLoop {
  private request = 0;
  private onScreen = false;
  private hasRoom = true;
  private warmUp = WARM_UP_FRAMES;
  private panelAt = -Infinity;

  constructor(
    private readonly experiment: Experiment,
    private readonly surface: Surface,
    watched: HTMLElement,
    private readonly onPaint: () => void,
  ) {
    // An off-screen frame from another origin stops with no visibilitychange, so both are needed.
    new IntersectionObserver((entries) => {
      this.onScreen = Boolean(entries.at(-1)?.isIntersecting);
      this.visibilityChanged();
    }).observe(watched);
    // A box with no width still intersects.
    new ResizeObserver(([entry]) => {
      const hasRoom = Boolean(entry?.contentRect.width);
      if (hasRoom === this.hasRoom) return;
      this.hasRoom = hasRoom;
      this.visibilityChanged();
    }).observe(watched);
    document.addEventListener("visibilitychange", () => this.visibilityChanged());
  }

  private visibilityChanged(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
    this.experiment.program.command("suspend");
    this.wake();
  }

  /** Asks for a frame with fresh text. */
  wake(): void {
    this.panelAt = -Infinity;
    this.schedule();
  }

  warmUpAgain(): void {
    this.warmUp = WARM_UP_FRAMES;
  }

  /** Asks for a frame, even while paused. */
  schedule(): void {
    if (!this.request && this.onScreen && this.hasRoom && !document.hidden && !this.experiment.program.stopped) {
      this.request = requestAnimationFrame(this.onFrame);
    }
  }

  private readonly onFrame = (timestamp: number): void => {
    this.request = 0;
    try {
      this.frame(timestamp);
    } catch (error) {
      this.experiment.program.stop(error);
    }
  };

  private frame(timestamp: number): void {
    const { program } = this.experiment;
    this.surface.prepare();
    const warming = this.warmUp > 0;
    if (warming) {
      this.warmUp--;
      program.command("suspend");
    }
    const busy = program.frame(timestamp);
    this.surface.paint();
    this.onPaint();
    if (!busy || Math.abs(timestamp - this.panelAt) >= PANEL_EVERY_MS) {
      this.panelAt = timestamp;
      this.experiment.refresh();
    }
    if (busy || warming) this.schedule();
  }
}
