import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { el } from "../common/dom";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--ink-c)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--ink-b)" },
  { tag: [tags.string, tags.regexp], color: "var(--warn)" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.typeName, tags.className],
    color: "var(--accent)",
  },
  { tag: tags.comment, color: "var(--muted)" },
]);

const theme = EditorView.theme({
  "&": { minHeight: "inherit", maxHeight: "inherit" },
  "&.cm-focused": { outline: "none" },
  // A click anywhere in the box is a click in the text.
  ".cm-scroller, .cm-content": { minHeight: "inherit" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55", overflow: "auto" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--text)" },
  ".cm-gutters": {
    height: "auto",
    alignSelf: "stretch",
    border: "0",
    background: "var(--well)",
    color: "var(--muted)",
  },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.3em", padding: "0 0.5em 0 0.2em" },
  // A line that wraps goes on further in, so that it is not taken for the next.
  ".cm-line": { paddingLeft: "calc(10px + 6ch)", textIndent: "-6ch" },
  ".faulty": { background: "color-mix(in srgb, var(--bad) 14%, transparent)", boxShadow: "inset 3px 0 var(--bad)" },
});

const markLine = StateEffect.define<number | undefined>();
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return marks.map(changes);
    if (!effect.value) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "faulty" }).range(newDoc.line(Math.min(effect.value, newDoc.lines)).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A code editor. Tab moves on to the next control, as it does anywhere else. */
export class Editor {
  readonly element = el("div", { class: "editor" });
  private readonly view: EditorView;

  /** `onEdit` hears of the reader's own changes. `whole` is set for one that replaced all the text. */
  constructor(label: string, text: string, onEdit: (whole: boolean) => void) {
    const listener = EditorView.updateListener.of(({ docChanged, transactions, changes, startState }) => {
      if (!docChanged || transactions.every((each) => each.isUserEvent("load"))) return;
      let whole = false;
      changes.iterChangedRanges((from, to) => {
        whole ||= from === 0 && to === startState.doc.length;
      });
      onEdit(whole);
    });
    // In a shadow root CodeMirror needs no <style> element, which the site's Content-Security-Policy would refuse.
    const root = this.element.attachShadow({ mode: "open" });
    this.view = new EditorView({
      doc: text,
      root,
      parent: root,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), EditorView.lineWrapping],
        [typescriptLanguage, syntaxHighlighting(colours), theme, markedLine, listener],
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces the text. Undo brings back what was there. */
  load(text: string): void {
    if (text === this.text) return;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text }, userEvent: "load" });
    this.view.scrollDOM.scrollTop = 0;
  }

  /** Adds a line at the end, as if the reader had. */
  append(line: string): void {
    const { length } = this.view.state.doc;
    this.view.dispatch({ changes: { from: length, insert: `${this.text.endsWith("\n") ? "" : "\n"}\n${line}\n` } });
    this.view.scrollDOM.scrollTop = this.view.scrollDOM.scrollHeight;
  }

  /** Marks the line that has an error, or none. */
  mark(line: number | undefined): void {
    this.view.dispatch({ effects: markLine.of(line) });
  }

  focus(line?: number): void {
    const { doc } = this.view.state;
    if (line)
      this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.view.focus();
  }
}
