import { Editor } from "../common/code/editor";
import { button, el, find } from "../common/dom";
import { save } from "../common/save";
import * as words from "../common/words";
import type { Checked } from "./checker";
import { type Game, isPage, isPaste, isScript, PASTE, pasted, textOf, withEdits } from "./game/game";

/** The editor, and the game whose files it shows. */
export class Workbench {
  game = pasted("");
  private readonly editor = new Editor(words.checker.editor, "", (whole) => this.typed(whole));
  private readonly files = el("select", { "aria-label": words.checker.file });
  private readonly pages = el("select", { "aria-label": words.checker.page });
  private readonly pagesLabel = el("label", {}, words.checker.page, this.pages);
  private readonly bar = el(
    "div",
    { class: "bar files", hidden: true },
    this.files,
    button(words.checker.saveFile, () => this.save()),
    this.pagesLabel,
  );
  private readonly applied = el("p", { class: "applied", role: "status" });
  private file = PASTE;
  /** Counts the games, so that a file does not get the history of an earlier one's of the same name. */
  private opened = 0;
  private marked: { file?: string; line?: number }[] = [];

  /** `onEdit` hears of the reader's own changes. `whole` is set for one that replaced all of a paste. */
  constructor(private readonly onEdit: (whole: boolean) => void) {
    find(".code-pane .editor").replaceWith(this.bar, this.editor.element, this.applied);
    this.files.onchange = () => void this.showFile(this.files.value);
    this.pages.onchange = () => {
      this.game = { ...this.game, page: this.pages.value };
      onEdit(false);
    };
  }

  open(game: Game): void {
    const paths = [...game.files.keys()].filter((path) => isPage(path) || isScript(path)).sort();
    const options = (list: string[]): HTMLElement[] => list.map((path) => el("option", { value: path }, path));
    [this.game, this.marked, this.bar.hidden] = [game, [], isPaste(game)];
    this.opened++;
    this.applied.replaceChildren();
    this.files.replaceChildren(...options(paths));
    this.pages.replaceChildren(...options(paths.filter(isPage)));
    this.pagesLabel.hidden = this.pages.length < 2;
    void this.showFile(isPaste(game) ? PASTE : ([...game.edits.keys()][0] ?? paths.find(isPage) ?? paths[0] ?? PASTE));
    this.editor.toTop();
  }

  private async showFile(file: string): Promise<void> {
    const { game } = this;
    this.files.value = file;
    const text = game.edits.get(file)?.replace(/\r\n?/g, "\n") ?? (await textOf(game, file));
    if (game.files !== this.game.files || (file !== PASTE && this.files.value !== file)) return;
    this.file = file;
    this.editor.load(text, file === PASTE ? PASTE : `${this.opened} ${file}`);
    this.editor.mark(this.marked.flatMap((place) => ((place.file ?? PASTE) === file && place.line) || []));
  }

  private typed(whole: boolean): void {
    this.game = withEdits(this.game, new Map([[this.file, this.editor.text]]));
    this.applied.replaceChildren();
    this.onEdit(whole && isPaste(this.game));
  }

  /** Marks a result's lines. A game opens at its first, unless the reader is at work in it. */
  mark({ card, refusal, built }: Checked): void {
    this.marked = [...(card?.findings ?? []), ...(refusal ? [refusal] : [])].filter(({ line }) => line);
    this.pages.value = built?.page ?? this.pages.value;
    const first = this.marked[0]?.file;
    const isFree = this.game.edits.size === 0 && !this.editor.element.matches(":focus-within");
    void this.showFile(isFree && first && this.game.files.has(first) ? first : this.file);
  }

  async goTo(line: number, file = PASTE): Promise<void> {
    await this.showFile(this.game.files.has(file) ? file : this.file);
    this.editor.element.scrollIntoView({ block: "nearest" });
    this.editor.focus(line);
  }

  /** Changes some files, and offers to change them back. */
  async apply(texts: Map<string, string>): Promise<void> {
    const before = this.game;
    const set = async (game: Game, ...said: Node[]): Promise<void> => {
      [this.game, this.marked] = [game, []];
      await this.showFile(texts.has(this.file) ? this.file : ([...texts.keys()][0] ?? this.file));
      this.applied.replaceChildren(...said);
      this.onEdit(false);
    };
    const undo = button(words.checker.undo, () => void set(before).then(() => this.editor.focus()));
    const names = [...texts.keys()].join(", ");
    await set(
      withEdits(before, texts),
      el("span", {}, names ? words.fill(words.checker.appliedTo, { names }) : words.checker.applied),
      undo,
    );
    undo.focus();
  }

  private save(): void {
    save(new Blob([this.editor.text]), this.file.replace(/.*\//, ""));
  }
}
