import { button, el, showText, uniqueId } from "../common/dom";
import { markUp } from "../common/language";
import * as words from "../common/words";
import type { Checked } from "./checker";
import type { Corrections } from "./sandbox/protocol";

function field(label: string, control: HTMLElement, note?: HTMLElement): HTMLElement {
  control.id = uniqueId();
  return el("div", { class: "assumption" }, el("label", { for: control.id }, label), control, note);
}

function say(element: HTMLElement, text: string): void {
  element.replaceChildren(...markUp(text));
  element.hidden = !text;
}

/** What was assumed about the code. Each line is also the control that corrects it. */
export class Assumptions {
  readonly element: HTMLElement;
  private readonly functions = el("datalist", { id: uniqueId() });
  private readonly update = this.nameInput();
  private readonly draw = this.nameInput();
  private readonly unit = el("select");
  private readonly step = el("input", { type: "text", inputmode: "decimal", autocomplete: "off" });
  private readonly takes = el("select");
  private readonly standIns = el("input", { type: "checkbox" });
  private readonly stepProblem = el("p", { class: "problem", role: "alert", hidden: true });
  private readonly stepField = field(words.checker.stepIs, this.step, this.stepProblem);
  private readonly replaced = el("p", { class: "help" });
  private readonly stubbed = el("p", { class: "help" });
  private readonly logs = el("pre", { class: "fix" });
  private readonly console = el("details", {}, el("summary", {}, words.checker.console), this.logs);
  private readonly reset: HTMLElement;

  /** `correct` is given the changes. One that is undefined goes back to being assumed. */
  constructor(correct: (changes: Corrections) => void) {
    const options = (labels: Record<string, string>): HTMLElement[] =>
      Object.entries(labels).map(([value, label]) => el("option", { value }, label));
    this.unit.append(
      ...options({
        s: words.checker.seconds,
        ms: words.checker.millis,
        frames: words.checker.frames,
        none: words.checker.noTime,
      }),
    );
    this.takes.append(
      ...options({ alpha: words.checker.alpha, waiting: words.checker.waiting, nothing: words.checker.noAlpha }),
    );
    this.update.onchange = () => correct({ update: this.update.value.trim() || undefined });
    this.draw.onchange = () => correct({ draw: this.draw.value.trim() || undefined });
    this.unit.onchange = () => correct({ unit: this.unit.value as Corrections["unit"] });
    this.takes.onchange = () => correct({ drawTakes: this.takes.value as Corrections["drawTakes"] });
    this.standIns.onchange = () => correct({ standIns: this.standIns.checked || undefined });
    this.step.onchange = () => {
      const ms = Number(this.step.value.replace(",", "."));
      const allowed = ms >= 1 && ms <= 5000;
      showText(this.stepProblem, allowed ? "" : words.checker.stepRange);
      if (allowed) correct({ stepMs: ms });
    };
    const none = {
      update: undefined,
      draw: undefined,
      unit: undefined,
      stepMs: undefined,
      drawTakes: undefined,
      standIns: undefined,
    };
    this.reset = button(words.checker.reset, () => {
      correct(none);
      this.standIns.focus();
    });
    this.element = el(
      "section",
      { class: "assumed", "aria-label": words.checker.assumed },
      el("header", {}, el("h2", {}, words.checker.assumed), this.reset),
      el(
        "div",
        { class: "assumptions" },
        field(words.checker.updateIs, this.update),
        field(words.checker.unitIs, this.unit),
        field(words.checker.drawIs, this.draw),
        field(words.checker.drawTakes, this.takes),
        this.stepField,
      ),
      this.replaced,
      el("label", { class: "tick" }, this.standIns, words.checker.standInsFor),
      this.stubbed,
      this.console,
      this.functions,
    );
    this.show({}, {});
  }

  private nameInput(): HTMLInputElement {
    return el("input", {
      type: "text",
      list: this.functions.id,
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      maxlength: 200,
    });
  }

  show({ card, understood }: Checked, corrections: Corrections): void {
    const name = (input: HTMLInputElement, text = ""): void => {
      input.value = text;
      input.placeholder = understood ? words.checker.noFunction : "";
    };
    name(this.update, corrections.update ?? understood?.update);
    name(this.draw, corrections.draw ?? understood?.draw);
    this.unit.value = card?.unit ?? corrections.unit ?? "";
    // Only what the code gives can have a unit.
    this.unit.disabled = !understood?.given.timed;
    this.takes.value = understood ? (understood.given.alpha ? (corrections.drawTakes ?? "alpha") : "nothing") : "";
    this.takes.disabled = !understood?.draw;
    this.stepField.hidden = card?.unit !== "none";
    this.step.value = String(Math.round((card?.stepMs ?? 0) * 1000) / 1000);
    showText(this.stepProblem, "");
    this.standIns.checked = Boolean(corrections.standIns);
    this.reset.hidden = Object.values(corrections).every((value) => value === undefined);
    this.functions.replaceChildren(...(understood?.functions ?? []).map((value) => el("option", { value })));

    const notes = understood && [
      understood.update ? words.checker.replaced : words.checker.everyTurn,
      understood.update && !understood.draw && words.checker.noDraw,
      card?.step,
      understood.dtFrom && words.fill(words.checker.dtFrom, { name: understood.dtFrom }),
      understood.alphaFrom && words.fill(words.checker.alphaFrom, { name: understood.alphaFrom }),
    ];
    say(this.replaced, notes?.filter(Boolean).join(" ") ?? "");
    const names = understood?.standIns.map((each) => `\`${each}\``).join(", ");
    say(this.stubbed, names ? words.fill(words.checker.stoodIn, { names }) : "");
    this.logs.textContent = understood?.logs.join("\n") ?? "";
    this.console.hidden = !understood?.logs.length;
  }
}
