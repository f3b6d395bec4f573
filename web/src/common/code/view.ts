import { copyButton } from "../copy";
import { button, el, setAttribute, setText, unbroken } from "../dom";
import type { Code } from "../generated";
import * as words from "../words";

/** A loop in each language, and each engine's settings, one at a time. */
export class CodeView {
  private readonly about = el("p", { class: "help" });
  private readonly languages = el("div", { class: "buttons", role: "group", "aria-label": words.code.languages });
  private readonly engines = el("div", { class: "buttons", role: "group", "aria-label": words.code.engines });
  private readonly text = el("code");
  private readonly box = el("pre", { tabindex: 0, role: "group" }, this.text);
  private readonly copy = copyButton(
    words.lab.copy,
    () => this.text.textContent ?? "",
    () => getSelection()?.selectAllChildren(this.text),
  );
  readonly element = el(
    "div",
    { class: "listings", hidden: true },
    this.about,
    el(
      "div",
      { class: "pickers" },
      el("span", {}, words.code.languages),
      this.languages,
      el("span", {}, words.code.engines),
      this.engines,
    ),
    el("div", { class: "listing" }, this.copy, this.box),
  );
  private code?: Code;
  private chosen = 0;
  private tabs: HTMLElement[] = [];

  show(code: Code | undefined): void {
    if (!code) return;
    // A tab that the reader has chosen stays, until they pick another engine.
    const opens = code.listings.findIndex(({ name }) => name === code.opens);
    if (opens >= 0 && code.opens !== this.code?.opens) this.chosen = opens;
    this.code = code;
    this.element.hidden = false;
    setText(this.about, unbroken(code.about));
    if (this.tabs.length === 0) {
      this.tabs = code.listings.map(({ name, engine }, n) =>
        (engine ? this.engines : this.languages).appendChild(button(name, () => this.choose(n))),
      );
    }
    this.choose(this.chosen);
  }

  private choose(index: number): void {
    const listing = this.code?.listings[index];
    this.chosen = index;
    this.tabs.forEach((tab, n) => void setAttribute(tab, "aria-pressed", String(n === index)));
    setText(this.text, listing?.text ?? "");
    this.box.classList.toggle("prose", Boolean(listing?.engine));
    setAttribute(this.box, "aria-label", listing?.name ?? "");
  }
}
