import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { el } from "../dom";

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

const markLines = StateEffect.define<number[]>();
const markedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const lines = effects.find((each) => each.is(markLines))?.value;
    if (!lines) return marks.map(changes);
    const starts = new Set(lines.map((line) => newDoc.line(Math.min(line, newDoc.lines)).from));
    return Decoration.set(
      [...starts].map((at) => Decoration.line({ class: "faulty" }).range(at)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A code editor. Tab moves on to the next control, as it does anywhere else. */
export class Editor {
  readonly element = el("div", { class: "editor" });
  private readonly view: EditorView;
  private readonly extensions: Extension;
  private readonly states = new Map<string, EditorState>();
  private file = "";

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
    this.extensions = [
      [lineNumbers(), history(), indentOnInput(), bracketMatching(), EditorView.lineWrapping],
      [typescriptLanguage, syntaxHighlighting(colours), theme, markedLines, listener],
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      // A dropped file is the page's to open, and no text to insert.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    ];
    this.view = new EditorView({ doc: text, root, parent: root, extensions: this.extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces the text. Undo brings back what was there. Each `file` has a history of its own. */
  load(text: string, file = this.file): void {
    if (file !== this.file) {
      this.states.set(this.file, this.view.state);
      this.file = file;
      this.view.setState(this.states.get(file) ?? EditorState.create({ doc: text, extensions: this.extensions }));
    }
    const old = this.text;
    if (text === old) return;
    // What stays the same at each end stays where it is on the screen.
    let [from, kept] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.view.dispatch({ changes, userEvent: "load", annotations: isolateHistory.of("full") });
  }

  toTop(): void {
    this.view.scrollDOM.scrollTop = 0;
  }

  /** Marks the lines that have faults, and scrolls to the first unless the reader is typing. */
  mark(lines: number[]): void {
    const { view } = this;
    view.dispatch({ effects: markLines.of(lines) });
    if (lines[0] && !view.hasFocus) this.scrollTo(lines[0]);
  }

  /** CodeMirror's own way would scroll the page too. It guesses the height of lines that it has not shown, so this takes a few tries. */
  private scrollTo(line: number, tries = 3): void {
    const { view } = this;
    const read = (): number => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from).top;
    const write = (top: number): void => {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || top > scrollTop + clientHeight - 40)
        view.scrollDOM.scrollTop = top - Math.min(clientHeight / 3, 60);
      if (tries > 0) requestAnimationFrame(() => this.scrollTo(line, tries - 1));
    };
    view.requestMeasure({ read, write });
  }

  focus(line?: number): void {
    const { doc } = this.view.state;
    if (line)
      this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.view.focus();
  }
}
