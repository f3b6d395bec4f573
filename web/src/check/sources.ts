import { copyButton, Snippet } from "../common/copy";
import { el, find, messageOf, showText } from "../common/dom";
import * as words from "../common/words";
import { DraftList } from "./draft-list";
import { type Draft, Drafts } from "./drafts";
import { examples } from "./examples";
import { pack, unpack, type Work } from "./link";
import { MAX_BYTES } from "./sandbox/protocol";

const DRAFT = "draft";

/** Where the code in the editor comes from: a link, an example or a draft. The entry in the history says which. */
export class Sources {
  private readonly picker: HTMLSelectElement;
  private readonly draftOption = el("option", { value: DRAFT }, words.checker.draft);
  private readonly linkOption = el("option", { value: "", hidden: true }, words.checker.linked);
  private readonly problem: HTMLElement;
  private readonly snippet = new Snippet(words.lab.link, 2);
  private readonly drafts = new Drafts(() => this.showDrafts());
  private readonly list = new DraftList({
    open: (draft) => this.go("", draft),
    remove: (draft) => {
      this.drafts.remove(draft);
      if (draft.key === this.draft?.key) void this.follow();
      else this.showDrafts();
    },
    restore: (draft) => {
      this.drafts.restore(draft);
      this.showDrafts();
    },
  });
  /** The draft that is in the editor, if it is one. */
  private draft?: Draft;

  /** `open` puts work in the editor, and `current` returns what is there. */
  constructor(
    private readonly open: (work: Work) => void,
    private readonly current: () => Work,
  ) {
    this.picker = find<HTMLSelectElement>("#examples");
    this.problem = find(".code-pane .problem");
    const options = examples().map(({ id, name }) => el("option", { value: id }, name));
    this.picker.append(
      this.linkOption,
      this.draftOption,
      el("optgroup", { label: words.checker.examples }, ...options),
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
    find(".code-pane .bar").append(copyButton(words.lab.copyLink, () => this.link(), byHand));
    addEventListener("popstate", () => void this.follow());
  }

  private point(fragment: string, draft?: Draft, how: "replaceState" | "pushState" = "replaceState"): void {
    history[how]({ draft: draft?.key }, "", location.pathname + location.search + (fragment && `#${fragment}`));
  }

  private async link(): Promise<string | undefined> {
    const work = this.current();
    const fits = new Blob([work.source]).size <= MAX_BYTES;
    showText(this.problem, fits ? "" : words.fill(words.checker.noLink, { limit: MAX_BYTES / 1000 }));
    return fits ? new URL(`#code=${await pack(work)}`, location.href).href : undefined;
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
    if (hash !== location.hash) return;
    const draft = linked || example ? undefined : this.wantedDraft();
    const shown = example ?? examples()[0];
    if (draft) this.point(hash.slice(1), draft);
    this.show(draft, linked ? "" : shown.id, problem);
    this.open(linked ?? draft ?? { source: shown.source, corrections: {} });
  }

  /** Shows where the code is from. `other` is the picker's value if that is no draft. */
  private show(draft: Draft | undefined, other: string, problem = ""): void {
    this.draft = draft;
    showText(this.problem, problem || (draft && !this.drafts.isStored(draft) ? words.checker.notKept : ""));
    this.snippet.element.hidden = true;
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
    const work = this.current();
    if (!work.source.trim()) {
      this.show(undefined, DRAFT);
      return;
    }
    const draft = this.drafts.save(work, whole ? undefined : this.draft);
    if (location.hash || draft.key !== history.state?.draft) this.point("", draft);
    this.show(draft, "");
  }

  /** A correction is kept with a draft, but is no reason to make one of an example or a link. */
  corrected(): void {
    if (this.draft) this.keep();
  }

  /** Says that the editor holds code from somewhere else. */
  disown(): void {
    this.show(undefined, "");
  }
}
