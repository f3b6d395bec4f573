// index.html comes with its main sliders, which a reader may move before the program, or even this script, has come.

import { nudge, type Scale } from "../common/controls/scale";
import { Slider } from "../common/controls/slider";
import { find, setText } from "../common/dom";
import { early } from "../common/figure/boot";
import type { Pair } from "../common/generated";

/** One of them. It remembers its value until the setting's real control takes its place. */
export class EarlySlider {
  private readonly slider: Slider;
  private moved?: number;
  private send?: (value: number) => void;

  constructor(
    private readonly box: HTMLElement,
    pairs: Pair[],
  ) {
    const { key = "", scale = "" } = box.dataset;
    const range: Scale = JSON.parse(scale);
    // A drag that began before the script stops anywhere, and not at a notch.
    const move = (value: number): void => this.move(nudge(range, value, 0));
    this.slider = new Slider(key, range, move, find(".slider", box));
    const { value, defaultValue } = this.slider.input;
    const written = early(pairs, key) ?? defaultValue;
    if (value !== defaultValue) move(Number(value));
    else if (written && Number.isFinite(Number(written))) this.show(Number(written));
    else setText(find("output", box), "…"); // Only Go can read a list, a rate or a word.
  }

  private show(value: number): void {
    this.slider.show(value);
    setText(find("output", this.box), String(value));
  }

  private move(value: number): void {
    this.moved = value;
    this.show(value);
    this.send?.(value);
  }

  /** A slider that was replaced in mid-drag would stop following the pointer, so this one goes on until it is let go. */
  giveWay(control: HTMLElement, send: (value: number) => void): void {
    this.send = send;
    if (this.moved !== undefined) send(this.moved);
    const replace = (): void => {
      if (this.slider.held) {
        setTimeout(replace, 50);
        return;
      }
      const focused = this.box.contains(document.activeElement);
      this.box.replaceWith(control);
      if (focused) find(".slider input", control).focus({ preventScroll: true });
    };
    replace();
  }
}

export function startEarlySliders(pairs: Pair[]): Map<string, EarlySlider> {
  const boxes = [...document.querySelectorAll<HTMLElement>(".control[data-scale]")];
  return new Map(boxes.map((box) => [box.dataset.key ?? "", new EarlySlider(box, pairs)]));
}
