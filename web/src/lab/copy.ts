import { button, el } from "../dom";
import * as words from "../words";

/** Makes a button that copies text. Where the browser refuses, `refused` lets the reader copy it by hand. */
export function copyButton(label: string, text: () => string, refused: (text: string) => void): HTMLButtonElement {
  const shown = el("span", { "aria-live": "polite" }, label);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      refused(text());
      return;
    }
    element.style.minWidth = `${element.getBoundingClientRect().width}px`;
    shown.textContent = words.lab.copied;
    setTimeout(() => shown.replaceChildren(label), 1500);
  };
  const element = button(shown, () => void copy());
  return element;
}

/** A labelled piece of text to take away. */
export class Snippet {
  readonly element: HTMLElement;
  readonly field: HTMLTextAreaElement;

  constructor(label: string, rows: number) {
    this.field = el("textarea", { readonly: true, rows, spellcheck: "false", "aria-label": label });
    const select = (): void => this.select();
    const copy = copyButton(words.lab.copy, () => this.field.value, select);
    this.element = el(
      "div",
      { class: "snippet", role: "group", "aria-label": label },
      el("span", {}, label),
      copy,
      this.field,
    );
  }

  select(): void {
    this.field.focus();
    this.field.select();
  }
}
