import { button, el } from "./dom";
import * as words from "./words";

/**
 * Makes a button that copies text, unless there turns out to be none. Where the browser refuses, `refused` lets the
 * reader copy it by hand.
 */
export function copyButton(
  label: string,
  text: () => string | Promise<string | undefined>,
  refused: (text: string) => void,
): HTMLButtonElement {
  const shown = el("span", { "aria-live": "polite" }, label);
  const copy = async (): Promise<void> => {
    const given = text();
    const ready = typeof given === "string" ? given : await given;
    if (ready === undefined) return;
    try {
      await navigator.clipboard.writeText(ready);
    } catch {
      refused(ready);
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
