import { copyButton, Snippet } from "../common/copy";
import { el, find, messageOf, showText } from "../common/dom";
import * as words from "../common/words";
import { DraftList } from "./draft-list";
import { type Draft, Drafts } from "./drafts";
import { type Example, examples } from "./examples";
import { type Game, isPaste, PASTE, pasted } from "./game/game";
import { removeFiles, storedFiles, storeFiles } from "./game/stored";
import { type KeptGame, MOST_LINKED, pack, unpack, type Work } from "./link";

const DRAFT = "draft";

/** A game, and what the reader has chosen about it. */
export interface Opened extends Pick<Work, "corrections" | "device"> {
  game: Game;
}

/** Where the code in the editor comes from: a link, an example, a draft or files. The entry in the history says which. */
export class Sources {
  private readonly picker = find<HTMLSelectElement>("#examples");
  private readonly problem = find(".code-pane .problem");
  private readonly draftOption = el("option", { value: DRAFT }, words.checker.draft);
  private readonly otherOption = el("option", { value: "", hidden: true });
  private readonly snippet = new Snippet(words.lab.link, 2);
  private readonly copy: HTMLElement;
  private readonly drafts = new Drafts(() => this.showDrafts());
  private readonly list = new DraftList({
    open: (draft) => this.go("", draft),
    remove: (draft) => void this.remove(draft),
    restore: (draft) => {
      this.drafts.restore(draft);
      if (draft.game && this.removed) this.store(draft.game.id, this.removed);
      this.showDrafts();
    },
  });
  /** The draft that is in the editor, if it is one, and the game, if it came as files. */
  private draft?: Draft;
  private kept?: KeptGame;
  /** The files of the draft that was removed last, for Undo. */
  private removed?: Map<string, Blob>;
  /** Counts what has been opened, as a link or a game takes a moment to read. */
  private turns = 0;

  /** `open` puts a game in the editor, with the reason to wait for a click if there is one. `current` returns what is there. */
  constructor(
    private readonly open: (opened: Opened, held?: string) => void,
    private readonly current: () => Opened,
  ) {
    const group = (label: string, list: Example[]): HTMLElement =>
      el("optgroup", { label }, ...list.map(({ id, name }) => el("option", { value: id }, name)));
    const [games, loops] = [true, undefined].map((kind) => examples().filter(({ isGame }) => isGame === kind));
    this.picker.append(
      this.otherOption,
      this.draftOption,
      group(words.checker.games, games ?? []),
      group(words.checker.loops, loops ?? []),
    );
    this.picker.onchange = () => this.go(this.picker.value === DRAFT ? "" : `example=${this.picker.value}`);
    find(".code-pane").append(this.list.element);
    this.snippet.element.hidden = true;
    this.problem.after(this.snippet.element);
    const byHand = (link: string): void => {
      this.snippet.element.hidden = false;
      this.snippet.field.value = link;
      this.snippet.select();
    };
    this.copy = copyButton(words.lab.copyLink, () => this.link(), byHand);
    find(".code-pane .bar").append(this.copy);
    addEventListener("popstate", () => void this.follow());
  }

  private work(): Work {
    const { game, ...chosen } = this.current();
    if (isPaste(game)) return { ...chosen, source: game.edits.get(PASTE) ?? "" };
    return {
      ...chosen,
      source: JSON.stringify(Object.fromEntries(game.edits)),
      game: this.kept && { ...this.kept, page: game.page },
    };
  }

  private point(fragment: string, draft?: Draft, how: "replaceState" | "pushState" = "replaceState"): void {
    history[how]({ draft: draft?.key }, "", location.pathname + location.search + (fragment && `#${fragment}`));
  }

  private async link(): Promise<string | undefined> {
    const work = this.work();
    const fits = new Blob([work.source]).size <= MOST_LINKED;
    this.complain(fits ? "" : words.fill(words.checker.noLink, { limit: MOST_LINKED / 1000 }));
    return fits ? new URL(`#code=${await pack(work)}`, location.href).href : undefined;
  }

  complain(problem: string): void {
    showText(this.problem, problem);
  }

  private go(fragment: string, draft?: Draft): void {
    // Back must return to code that came in a link, as nothing else holds it.
    this.point(fragment, draft, "pushState");
    void this.follow();
  }

  /** Returns the draft of this entry in the history, or else the one that was changed last. */
  private wantedDraft(): Draft | undefined {
    const all = this.drafts.all();
    return all.find(({ key }) => key === history.state?.draft) ?? all.toSorted((a, b) => b.changed - a.changed)[0];
  }

  /** Opens what the address names. A link that cannot be read leaves a draft in its place. */
  async follow(): Promise<void> {
    const turn = ++this.turns;
    const { hash } = location;
    const named = new URLSearchParams(hash.slice(1));
    const [packed, id] = [named.get("code") || null, named.get("example")];
    const example = examples().find((each) => each.id === id);
    let problem = id !== null && !example ? words.checker.noExample : "";
    const linked =
      packed === null
        ? undefined
        : await unpack(packed).catch((error) => {
            problem = messageOf(error);
          });
    const draft = linked || example ? undefined : this.wantedDraft();
    const shown = example ?? examples()[0];
    const work = linked ?? draft ?? { source: shown.source, corrections: {} };
    const game = await gameOf(work);
    if (turn !== this.turns) return;
    if (draft) this.point(hash.slice(1), draft);
    this.kept = draft?.game;
    this.otherOption.text = words.checker.linked;
    this.show(draft, linked ? "" : shown.id, problem);
    const crashed = draft && this.drafts.neverFinished(draft) ? words.checker.neverFinished : undefined;
    this.open({ ...work, game }, linked ? words.checker.fromLink : crashed);
  }

  /** Shows where the code is from. `other` is the picker's value if that is no draft. */
  private show(draft: Draft | undefined, other: string, problem = ""): void {
    this.draft = draft;
    this.complain(problem || (draft && !this.drafts.isStored(draft) ? words.checker.notKept : ""));
    [this.snippet.element.hidden, this.copy.hidden] = [true, Boolean(this.kept)];
    this.showDrafts();
    this.picker.value = draft ? DRAFT : other;
  }

  private showDrafts(): void {
    const all = this.drafts.all();
    this.draftOption.hidden = all.length === 0;
    this.list.show(all, this.draft);
  }

  /** Saves what the reader has changed. It is a new draft if it was none, or if they replaced the `whole` text. */
  keep(whole = false): void {
    const work = this.work();
    if (!work.source.trim()) {
      this.show(undefined, DRAFT);
      return;
    }
    const isFirst = !this.drafts.all().some(({ game }) => game?.id === work.game?.id);
    const draft = this.drafts.save(work, whole ? undefined : this.draft);
    if (work.game && isFirst) this.store(work.game.id, this.current().game.files);
    if (location.hash || draft.key !== history.state?.draft) this.point("", draft);
    this.show(draft, "");
  }

  private store(id: string, files: Map<string, Blob>): void {
    storeFiles(id, files).catch(() => this.complain(words.checker.filesNotKept));
  }

  private async remove(draft: Draft): Promise<void> {
    const id = draft.game?.id;
    this.drafts.remove(draft);
    this.drafts.setRunning(draft, false);
    if (draft.key === this.draft?.key) void this.follow();
    else this.showDrafts();
    if (!id) return;
    this.removed = await storedFiles(id);
    if (!this.drafts.all().some(({ game }) => game?.id === id)) await removeFiles(id);
  }

  /** Notes that the draft in the editor is being run, and returns what to call when that is over. */
  running(): () => void {
    const { draft } = this;
    if (draft) this.drafts.setRunning(draft, true);
    return () => draft && this.drafts.setRunning(draft, false);
  }

  /** A correction is kept with a draft, but is no reason to make one of an example or a link. */
  corrected(): void {
    if (this.draft) this.keep();
  }

  /** Says that the editor holds code from somewhere else. Files have a name, and become a draft only if they are changed. */
  disown(name?: string): void {
    this.turns++;
    this.kept = name === undefined ? undefined : { id: `${Date.now()}-${Math.random()}`, name };
    this.otherOption.text = name ?? words.checker.linked;
    if (name !== undefined) this.point("", undefined, "pushState");
    this.show(undefined, "");
  }
}

/** If the browser has lost a game's other files, those that were changed still open. */
async function gameOf({ source, game }: Work): Promise<Game> {
  if (!game) return pasted(source);
  const [files, edits] = [await storedFiles(game.id), new Map<string, string>(Object.entries(JSON.parse(source)))];
  for (const path of edits.keys()) if (!files.has(path)) files.set(path, new Blob());
  return { files, edits, page: game.page, outside: new Map() };
}
