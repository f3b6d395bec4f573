import { el, setText } from "../dom";
import type { Program } from "../program/program";

/** The words over the canvas. They are HTML, so that they are sharp in any font and with any painter. */
export class Labels {
  readonly element = el("div", { class: "lettering" });
  private readonly spans: HTMLElement[] = [];
  private textVersion?: number;

  constructor(private readonly inks: string[]) {}

  /** Makes the next update ask again, as after a change of program. */
  forget(): void {
    this.textVersion = undefined;
  }

  update(program: Program): void {
    const textVersion = program.textVersion();
    if (textVersion === this.textVersion) return;
    this.textVersion = textVersion;
    const texts = program.command("texts") ?? [];
    while (this.spans.length < texts.length) this.spans.push(this.element.appendChild(el("span")));
    this.spans.forEach((span, i) => {
      const text = texts[i];
      setText(span, text?.words ?? "");
      if (!text) return;
      const [x, y] = [text.x / devicePixelRatio, text.y / devicePixelRatio];
      span.style.translate = `calc(${x}px - ${100 * text.anchor}%) calc(${y}px - 50%)`;
      span.style.color = `var(--ink-${this.inks[text.ink]})`;
    });
  }
}
