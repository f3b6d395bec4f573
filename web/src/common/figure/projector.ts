import { label } from "../controls/transport";
import { button, el } from "../dom";
import * as words from "../words";
import type { Experiment } from "./experiment";

/** The controls that have their own use for Space, and for the arrows. */
const TAKES_SPACE = "button, summary, select, input:not([type=range])";
const TAKES_ARROWS = "input, select, pre";

export interface Screen {
  /** What fills the screen. The rest of the page is hidden meanwhile. */
  element: HTMLElement;
  /** Returns how many times larger to show it. It is asked again when the window or the settings change. */
  zoom(): number;
  /** Told of each key that it has no use for. */
  onKey?(key: string): void;
  onEnd?(): void;
}

/** Returns how far a layout that needs this much room can be enlarged on this screen. It is never shrunk. */
export function zoomToFit(width: number, height: number): number {
  return Math.max(Math.min(innerWidth / width, innerHeight / height), 1);
}

/** Shows a figure on the whole screen, large enough for a room, and lets the keyboard run it. */
export class Projector {
  on = false;
  readonly button = button(undefined, () => this.toggle(), {
    class: "full-screen",
    hidden: !document.fullscreenEnabled,
  });
  /** Names the keys. */
  readonly keys = el("p", { class: "keys" }, words.control.keys);
  /** Set while the window is to be filled as the screen would be. */
  private large = false;
  private scrolled = 0;
  /** Set if the page itself sends the focus to what fills the screen. */
  private readonly focusable: boolean;

  /** `onChange` is called when it starts or ends, or changes size. */
  constructor(
    private readonly experiment: Experiment,
    private readonly screen: Screen,
    private readonly onChange: () => void,
  ) {
    this.focusable = screen.element.hasAttribute("tabindex");
    label(this.button, "enlarge", words.control.fullScreen);
    document.addEventListener("fullscreenchange", () => this.follow());
    experiment.on("setup", () => this.on && this.resize());
    // Ebitengine is told of its canvas's size by an event of the same name.
    addEventListener("resize", ({ isTrusted }) => isTrusted && this.on && this.resize());
    addEventListener("keydown", (event) => this.on && this.press(event));
    // A control that kept the focus after a click would take the next Space or arrow for itself.
    screen.element.addEventListener("pointerup", () => this.on && setTimeout(() => this.takeKeys()));
  }

  /** Fills the window, as for a figure on a slide. */
  fillWindow(large: boolean): void {
    this.large = large;
    this.button.hidden = large || !document.fullscreenEnabled;
    this.follow();
  }

  private resize(): void {
    this.screen.element.style.setProperty("--zoom", this.on ? String(this.screen.zoom()) : "");
    this.onChange();
  }

  private toggle(): void {
    // A browser may refuse, and then nothing changes.
    (this.on ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  }

  private follow(): void {
    const on = this.large || document.fullscreenElement === document.documentElement;
    if (on === this.on) return;
    this.on = on;
    const { element } = this.screen;
    if (on) this.scrolled = scrollY;
    element.classList.toggle("projected", on);
    if (on) element.tabIndex = -1;
    else if (!this.focusable) element.removeAttribute("tabindex");
    label(this.button, on ? "shrink" : "enlarge", on ? words.control.leave : words.control.fullScreen);
    this.resize();
    if (!on) {
      this.screen.onEnd?.();
      scrollTo(0, this.scrolled);
    }
    // A figure never takes the focus from its page unasked.
    if (document.hasFocus()) (on ? element : this.button).focus({ preventScroll: true });
  }

  private takeKeys(): void {
    if (this.on && document.activeElement?.matches("a, button, [type=range], [type=checkbox]")) {
      this.screen.element.focus({ preventScroll: true });
    }
  }

  private press(event: KeyboardEvent): void {
    const { key } = event;
    const target = event.composedPath()[0] as Element;
    // A game that has the focus has taken its own keys, and an editor takes them all.
    if (event.defaultPrevented || target.matches("[contenteditable]") || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (key === " " && !target.matches(TAKES_SPACE)) {
      if (!event.repeat) this.experiment.do("pause", { paused: !this.experiment.paused });
    } else if ((key === "ArrowRight" || key === "ArrowLeft") && !target.matches(TAKES_ARROWS)) {
      this.experiment.do(key === "ArrowRight" ? "forward" : "back");
    } else if (key === "Escape" && !this.large) {
      this.toggle();
    } else {
      if (key === "Escape" || !target.matches(`a, ${TAKES_SPACE}`)) this.screen.onKey?.(key);
      return;
    }
    event.preventDefault();
  }
}
