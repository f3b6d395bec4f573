import { button, el } from "../dom";
import { type Booted, bootProgram } from "../figure/boot";
import type { CheckCommands } from "../generated";
import * as words from "../words";
import { CodeView } from "./view";

type Wanted = Parameters<CheckCommands["code"]>[0];

/** The listings are in the check program, which is downloaded when this first opens. */
class CodeDialog {
  private readonly view = new CodeView();
  private readonly loading = el("div", { class: "boot" });
  private readonly booted: Promise<Booted> = bootProgram(this.loading, PROGRAMS.check);
  private readonly dialog = el(
    "dialog",
    { id: "code", "aria-label": words.code.get },
    el("form", { method: "dialog" }, el("h2", {}, words.code.get), el("button", { type: "submit" }, words.code.close)),
    this.loading,
    this.view.element,
  );

  async open(wanted: Wanted): Promise<void> {
    document.body.append(this.dialog);
    this.dialog.showModal();
    this.view.show((await this.booted).program.command("code", wanted));
  }
}

let shared: CodeDialog | undefined;

export function codeButton(wanted: () => Wanted): HTMLButtonElement {
  return button(words.code.get, () => {
    shared ??= new CodeDialog();
    void shared.open(wanted());
  });
}
