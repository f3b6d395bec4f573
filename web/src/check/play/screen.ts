import { el } from "../../common/dom";
import type { Display } from "../../common/generated";
import * as words from "../../common/words";
import { type Box, type Input, type Runnable, type Stretch, VIEWPORT } from "../runner/protocol";
import { Runner } from "../runner/runner";

const NO_PLAN = { step: -1, slot: 0, counts: false, draw: -1, alpha: -1, alphaSlot: 0 };

/** One display, with the game on it. Its frame takes no input of its own, so that both get the same. */
export class Screen {
  readonly picker: HTMLSelectElement;
  readonly glass = el("div", { class: "glass", tabindex: 0, role: "application" });
  readonly element: HTMLElement;
  private readonly holder = el("div", { class: "holder" });
  private readonly runner = new Runner(this.holder);
  private content: Box = { x: 0, y: 0, ...VIEWPORT };
  private placed = { scale: 1, left: 0, top: 0 };

  constructor(
    lane: string,
    label: string,
    private readonly displays: Display[],
  ) {
    this.picker = el(
      "select",
      { "aria-label": label },
      // A phone has room for the rate alone.
      ...displays.map(({ id, name, machine }) =>
        el(
          "option",
          { value: id },
          id.endsWith("hz") ? words.fill(words.checker.rate, { hz: Math.round(machine?.hz ?? 0) }) : name,
        ),
      ),
    );
    this.glass.ariaLabel = `${label}: ${words.checker.game}`;
    this.glass.append(this.holder);
    this.element = el("div", { class: "screen", "data-lane": lane }, this.picker, this.glass);
    new ResizeObserver(() => this.fit()).observe(this.glass);
  }

  async start(game: Runnable): Promise<Stretch> {
    const machine = this.displays.find(({ id }) => id === this.picker.value)?.machine;
    if (!machine) throw new Error("There is no such display.");
    const setup = { game, machine, plan: NO_PLAN, watch: [], play: [], tap: 0, shown: true };
    return this.shown(await this.runner.start(setup, { until: 0, lag: 0, inputs: [] }));
  }

  async advance(until: number, inputs: Input[]): Promise<Stretch> {
    return this.shown(await this.runner.advance({ until, lag: 0, inputs }));
  }

  stop(): void {
    this.runner.stop();
  }

  private shown(stretch: Stretch): Stretch {
    if (stretch.content && JSON.stringify(stretch.content) !== JSON.stringify(this.content)) {
      this.content = stretch.content;
      this.fit();
    }
    return stretch;
  }

  /** Scales the game's window, so that what is in it fills the glass. */
  private fit(): void {
    const { content, glass, holder } = this;
    glass.style.aspectRatio = `${content.width} / ${content.height}`;
    const scale = Math.min(glass.clientWidth / content.width, glass.clientHeight / content.height);
    const left = (glass.clientWidth - scale * content.width) / 2 - scale * content.x;
    const top = (glass.clientHeight - scale * content.height) / 2 - scale * content.y;
    this.placed = { scale, left, top };
    holder.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    holder.style.clipPath = `xywh(${content.x}px ${content.y}px ${content.width}px ${content.height}px)`;
  }

  /** Returns where in the game's window a pointer is. */
  pointed({ clientX, clientY }: PointerEvent): { x: number; y: number } {
    const [{ x, y }, { scale, left, top }] = [this.glass.getBoundingClientRect(), this.placed];
    return { x: Math.round((clientX - x - left) / scale), y: Math.round((clientY - y - top) / scale) };
  }
}
