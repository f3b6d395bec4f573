import { button, el, find, icon, setText } from "../common/dom";
import { Slide } from "./slide";

/** The lesson for a projector: one figure at a time, with its question first. */
export class Deck {
  private readonly slides = [...document.querySelectorAll<HTMLElement>("main figure[id]")].map(
    (each) => new Slide(each),
  );
  private readonly slide = el("div", { class: "slide" });
  private readonly count = el("span", { class: "slide-count", role: "status" });
  private readonly back = button("Back", () => this.go(this.index - 1));
  private readonly onward = button(undefined, () => this.advance(), { class: "primary" });
  private readonly screen = el(
    "div",
    { class: "deck" },
    this.slide,
    el(
      "div",
      { class: "deck-bar" },
      this.count,
      el("span", { class: "deck-keys" }, "Enter goes on · Space pauses · ← → step · Esc leaves"),
      this.back,
      this.onward,
      button("Leave", () => this.dialog.close()),
    ),
  );
  private readonly dialog = el("dialog", { class: "presentation", "aria-label": "Presentation" }, this.screen);
  private index = 0;
  /** The button that gives the answer, until it has been pressed. */
  private answer?: HTMLElement;

  constructor() {
    this.dialog.addEventListener("keydown", (event) => this.press(event));
    this.dialog.addEventListener("close", () => this.leave());
    this.dialog.addEventListener("click", ({ target, detail }) => {
      if (target === this.answer) this.offer(undefined);
      // A button that kept the focus after a click would take the next Space for itself.
      if (detail > 0) this.focusFigure();
    });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.dialog.close());
  }

  /** Makes a button that starts it at the figure that the reader has come to. */
  button(): HTMLElement {
    const start = button(icon("enlarge"), () => this.open(), { class: "present" });
    start.append("Present");
    return start;
  }

  private open(): void {
    const ahead = this.slides.findIndex(({ original }) => original.getBoundingClientRect().bottom > innerHeight / 4);
    document.body.append(this.dialog);
    this.dialog.showModal();
    // The figures behind it would go on running.
    find("main").hidden = true;
    // Where a browser has no full screen to give, the dialog fills the window.
    if (document.fullscreenEnabled) this.screen.requestFullscreen().catch(() => {});
    this.go(ahead < 0 ? this.slides.length - 1 : ahead);
  }

  private leave(): void {
    const main = find("main");
    const original = this.slides[this.index]?.original;
    this.slide.replaceChildren();
    this.dialog.remove();
    main.hidden = false;
    original?.scrollIntoView({ block: "center" });
    original?.querySelector("step-lab")?.focus({ preventScroll: true });
  }

  private go(index: number): void {
    const slide = this.slides[index];
    if (!slide) return;
    this.index = index;
    setText(this.count, `${index + 1} of ${this.slides.length}`);
    this.back.disabled = index === 0;
    this.offer(slide.show(this.slide));
    this.focusFigure();
  }

  private offer(answer: HTMLElement | undefined): void {
    this.answer = answer;
    setText(this.onward, answer ? "Show the answer" : "Next");
    this.onward.disabled = !answer && this.index === this.slides.length - 1;
  }

  private advance(): void {
    if (this.answer) this.answer.click();
    else this.go(this.index + 1);
  }

  /** The figure has Space and the arrows, and passes on the keys that it has no use for. */
  private focusFigure(): void {
    this.slide.querySelector("step-lab")?.focus({ preventScroll: true });
  }

  /** Page Down and Page Up are what a presenter's clicker sends. */
  private press(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === "PageDown" || (key === "Enter" && !(target instanceof HTMLButtonElement))) this.advance();
    else if (key === "PageUp") this.go(this.index - 1);
    else if (key === "Escape") this.dialog.close();
    else return;
    event.preventDefault();
  }
}
