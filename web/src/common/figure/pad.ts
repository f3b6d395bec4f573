import { el, icon } from "../dom";
import type { Control } from "../generated";
import * as words from "../words";
import type { Experiment } from "./experiment";

/** Returns what is printed on a key. */
function keyName(code: string): string {
  return code === "Space" ? words.figure.space : code.replace("Key", "");
}

/** A scene's buttons on the screen, for a reader with no keyboard. Like the keys, they drive every lane. */
export class Pad {
  readonly element = el("div", { class: "pad", role: "group", "aria-label": words.figure.pad, hidden: true });
  private shown = "";

  /** `focus` gives the keys to the game. */
  constructor(
    private readonly experiment: Experiment,
    private readonly focus: () => void,
  ) {
    // A finger that holds a button does not want a menu.
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  show(controls: Control[]): void {
    const labelled = controls.filter(({ label }) => label);
    const labels = `${labelled.map(({ label }) => label)}`;
    if (labels === this.shown) return;
    this.shown = labels;
    this.element.hidden = labelled.length === 0;
    this.element.replaceChildren(...labelled.map((control) => this.button(control)));
  }

  private button({ key, codes, label }: Control): HTMLElement {
    const arrow = codes[0]?.startsWith("Arrow");
    const content = arrow ? [icon("play")] : [label, el("kbd", { "aria-hidden": "true" }, keyName(codes[0] ?? ""))];
    // The picture is the one stop for Tab, as the keys work there.
    const button = el("button", { type: "button", tabindex: -1, "data-key": key, "aria-label": label }, ...content);
    const send = (down: boolean): void => {
      button.toggleAttribute("data-down", down);
      this.experiment.program.command("key", { key, down });
    };
    button.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      this.focus();
      button.setPointerCapture(event.pointerId);
      send(true);
    });
    button.addEventListener("lostpointercapture", () => send(false));
    // A screen reader's click comes with no pointer.
    button.addEventListener("click", ({ detail }) => {
      if (detail > 0) return;
      send(true);
      send(false);
    });
    return button;
  }
}
