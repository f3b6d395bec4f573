import { button, el, find, icon, unbroken, uniqueId } from "../common/dom";
import type { Drill } from "../common/generated";
import type { Program } from "../common/program/program";
import { printedAnswer } from "./print";

/** One drill on the page. The program sets the question and marks the answer. */
export class DrillForm {
  private readonly drill: string;
  private readonly seed = Math.floor(Math.random() * 1e9);
  private attempt = 0;
  private readonly question: HTMLElement;
  private readonly fields = el("div", { class: "fields" });
  private readonly reply = el("div", { class: "reply", role: "status" });
  private readonly printed = el("div");
  private readonly form: HTMLFormElement;

  constructor(
    box: HTMLElement,
    private readonly program: Program,
  ) {
    this.drill = box.dataset.drill ?? "";
    this.question = find("p", box);
    this.question.id = uniqueId();
    const check = el("button", { type: "submit", class: "primary" }, "Check");
    const next = button("New numbers", () => this.next());
    this.form = el("form", {}, this.fields, el("div", { class: "buttons" }, check, next), this.reply, this.printed);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.mark();
    });
    // A mark is for the answer that was checked.
    this.form.addEventListener("input", () => this.reply.replaceChildren());
    find("details", box).replaceWith(this.form);
    this.ask();
  }

  focus(): void {
    find("input", this.fields).focus();
  }

  private run(answer?: string): Drill {
    const drill = this.program.command("drill", { id: this.drill, try: this.attempt, seed: this.seed, answer });
    if (!drill) throw this.program.stopped;
    return drill;
  }

  private next(): void {
    this.attempt++;
    this.ask();
    this.focus();
  }

  private ask(): void {
    const { text, choices } = this.run();
    this.question.textContent = unbroken(text);
    this.reply.replaceChildren();
    this.printed.replaceChildren(printedAnswer(unbroken(this.run(choices[0] ?? "0").working)));
    if (choices.length === 0) {
      const typed = { name: "answer", inputmode: "decimal", autocomplete: "off", maxlength: 40 };
      const input = el("input", { type: "text", ...typed, "aria-describedby": this.question.id });
      this.fields.replaceChildren(el("label", {}, "Your answer", input));
      return;
    }
    const radios = choices.map((value) =>
      el("label", {}, el("input", { type: "radio", name: "answer", value }), value),
    );
    this.fields.replaceChildren(el("div", { role: "radiogroup", "aria-labelledby": this.question.id }, ...radios));
  }

  private mark(): void {
    const { unreadable, right, note, working } = this.run(String(new FormData(this.form).get("answer") ?? ""));
    if (unreadable) {
      this.reply.replaceChildren(el("p", { class: "problem" }, unreadable));
      return;
    }
    this.reply.dataset.right = String(right);
    const verdict = el("strong", {}, icon(right ? "steady" : "close"), right ? "Right." : "Not quite.");
    this.reply.replaceChildren(el("p", {}, verdict, ` ${note}`), el("p", {}, unbroken(working)));
  }
}
