import { el, find } from "../dom";
import { nudge, type Scale, shareOf, valueAt } from "./scale";

const NOTCHES: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

function track(name: string, { min, max, whole }: Scale): HTMLElement {
  const input = el("input", { type: "range", name, min, max, step: whole ? 1 : "any", autocomplete: "off" });
  return el("div", { class: "slider" }, input, el("div", { class: "rail" }, el("div", { class: "thumb" })));
}

/**
 * A real range input, in the setting's own units, under a drawn track. The pointer is read here and not by the input,
 * so that a track can be logarithmic: on a linear one, a cap of 5 out of 240 would be four pixels from the end.
 */
export class Slider {
  readonly input: HTMLInputElement;
  private readonly rail: HTMLElement;
  private value = 0;
  private dragging = false;
  /** Browsers move the input after the pointer has gone up, too. */
  private byPointer = false;

  constructor(
    name: string,
    private readonly range: Scale,
    private readonly onInput: (value: number) => void,
    readonly element = track(name, range),
  ) {
    this.input = find("input", element);
    this.rail = find(".rail", element);
    this.input.addEventListener("input", () => {
      if (this.byPointer) this.show(this.value);
      else onInput(Number(this.input.valueAsNumber.toFixed(6)));
    });
    this.input.addEventListener("keydown", (event) => {
      const notches = NOTCHES[event.key];
      if (!notches || event.altKey || event.metaKey) return;
      event.preventDefault();
      onInput(nudge(range, this.value, notches));
    });
    this.listenToPointer();
  }

  private listenToPointer(): void {
    const { input } = this;
    let startX = 0;
    let moved = false;
    const follow = (event: PointerEvent): void => {
      const { left, width } = this.rail.getBoundingClientRect();
      const value = valueAt(this.range, Math.min(Math.max((event.clientX - left) / width, 0), 1));
      if (value !== this.value || !moved) this.onInput(value);
      moved = true;
    };
    input.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.dragging = this.byPointer = true;
      startX = event.clientX;
      moved = false;
      input.setPointerCapture(event.pointerId);
      // A finger may be about to scroll the page instead.
      if (event.pointerType !== "touch") follow(event);
    });
    input.addEventListener("pointermove", (event) => {
      if (this.dragging && (moved || Math.abs(event.clientX - startX) > 6)) follow(event);
    });
    input.addEventListener("pointerup", (event) => this.dragging && follow(event));
    input.addEventListener("lostpointercapture", () => {
      this.dragging = false;
      setTimeout(() => {
        this.byPointer = this.dragging;
      });
    });
  }

  /** Whether a pointer is on it, even since before there was a script to hear of it. */
  get held(): boolean {
    return this.dragging || this.input.matches(":active");
  }

  show(value: number): void {
    this.value = value;
    this.input.value = String(value);
    this.element.style.setProperty("--at", String(shareOf(this.range, value)));
  }

  /** Marks the place on the track beyond which things go wrong. */
  mark(value: number | undefined, label: string): void {
    this.rail.querySelector(".limit")?.remove();
    if (value === undefined || value >= this.range.max) return;
    const share = shareOf(this.range, value);
    this.element.style.setProperty("--limit", String(share));
    this.rail.prepend(el("div", { class: share > 0.6 ? "limit late" : "limit" }, el("span", {}, label)));
  }
}
