import { button, el, showText, uniqueId } from "../common/dom";
import { markUp } from "../common/language";
import * as words from "../common/words";
import type { Checked, Corrections } from "./checker";

function field(label: string, control: HTMLElement, note?: HTMLElement): HTMLElement {
  control.id = uniqueId();
  return el("div", { class: "assumption" }, el("label", { for: control.id }, label), control, note);
}

/** What was assumed about a bare loop. Each line is also the control that corrects it. */
export class Assumptions {
  readonly element: HTMLDetailsElement;
  private readonly functions = el("datalist", { id: uniqueId() });
  private readonly update = this.nameInput();
  private readonly draw = this.nameInput();
  private readonly unit = el("select");
  private readonly step = el("input", { type: "text", inputmode: "decimal", autocomplete: "off" });
  private readonly takes = el("select");
  private readonly stepProblem = el("p", { class: "problem", role: "alert", hidden: true });
  private readonly stepField = field(words.checker.stepIs, this.step, this.stepProblem);
  private readonly note = el("p", { class: "help" });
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
    };
    this.reset = button(words.checker.reset, () => {
      correct(none);
      this.update.focus();
    });
    this.element = el(
      "details",
      { class: "assumed", hidden: true },
      el("summary", {}, words.checker.assumed),
      el(
        "div",
        { class: "assumptions" },
        field(words.checker.updateIs, this.update),
        field(words.checker.unitIs, this.unit),
        field(words.checker.drawIs, this.draw),
        field(words.checker.drawTakes, this.takes),
        this.stepField,
      ),
      this.note,
      this.reset,
      this.functions,
    );
  }

  private nameInput(): HTMLInputElement {
    return el("input", {
      type: "text",
      list: this.functions.id,
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      maxlength: 200,
      placeholder: words.checker.noFunction,
    });
  }

  show({ card, built, refusal }: Checked, corrections: Corrections): void {
    const corrected = Object.values(corrections).some((value) => value !== undefined);
    const points = built?.points ?? [];
    const { step = -1, draw = -1, alpha = -1 } = card?.clues.plan ?? {};
    this.element.hidden = !(card?.bare || corrected);
    this.element.open ||= corrected && Boolean(refusal);
    this.update.value = corrections.update ?? points[step]?.name ?? "";
    this.draw.value = corrections.draw ?? points[draw]?.name ?? "";
    this.unit.value = card?.unit ?? corrections.unit ?? "";
    // Only what the code gives can have a unit.
    this.unit.disabled = !card?.clues.timed;
    this.takes.value = alpha < 0 ? "nothing" : (corrections.drawTakes ?? "alpha");
    this.takes.disabled = draw < 0;
    this.stepField.hidden = card?.unit !== "none";
    this.step.value = String(Math.round((card?.stepMs ?? 0) * 1000) / 1000);
    showText(this.stepProblem, "");
    this.note.replaceChildren(...markUp(card?.step ?? ""));
    this.reset.hidden = !corrected;
    const names = new Set(points.flatMap(({ kind, name }) => (kind === "call" && name ? name : [])));
    this.functions.replaceChildren(...[...names].map((value) => el("option", { value })));
  }
}
