import type { Editor } from "../../common/code/editor";
import { button, el, messageOf } from "../../common/dom";
import { addAsset } from "../../common/later";
import * as words from "../../common/words";

/** How long typing must stop for before the code runs. */
const SETTLE_MS = 400;

/** The part `code` of a figure with its author's scene. The editor is large, so it comes only if this is shown. */
export class CodeBox {
  readonly element: HTMLElement;
  private readonly plain: HTMLElement;
  private readonly help = el("span", {}, words.own.edit);
  private readonly reset = button(words.own.reset, () => this.putBack());
  private editor?: Editor;
  private asked = false;
  private line?: number;
  private timer = 0;

  constructor(
    private readonly original: string,
    private text: string,
    private readonly onEdit: (code: string) => void,
  ) {
    this.plain = el("pre", { class: "editor", tabindex: 0, role: "group", "aria-label": words.own.code }, text);
    this.element = el("div", { class: "own-code", hidden: true }, el("p", {}, this.help, this.reset), this.plain);
    this.reset.ariaDisabled = String(text === original);
  }

  show(shown: boolean): void {
    this.element.hidden = !shown;
    if (!shown || this.asked) return;
    this.asked = true;
    addAsset(OWN_EDITOR).then(
      () => this.begin(),
      (error: unknown) => this.help.replaceChildren(messageOf(error)),
    );
  }

  private begin(): void {
    if (!window.OwnEditor) return;
    const editor = new window.OwnEditor(words.own.code, this.text, () => this.changed(editor.text, SETTLE_MS));
    const hadFocus = this.plain.matches(":focus");
    this.editor = editor;
    this.plain.replaceWith(editor.element);
    if (hadFocus) editor.focus();
    this.mark(this.line);
  }

  private changed(text: string, afterMs: number): void {
    this.text = text;
    this.reset.ariaDisabled = String(text === this.original);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.onEdit(text), afterMs);
  }

  /** Undo in the editor brings the reader's version back. */
  private putBack(): void {
    if (this.text === this.original || !this.editor) return;
    this.editor.load(this.original);
    this.changed(this.original, 0);
  }

  mark(line?: number): void {
    this.line = line;
    this.editor?.mark(line ? [line] : []);
  }
}
