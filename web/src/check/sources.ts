import { el, find, messageOf, showText } from "../dom";
import { copyButton, Snippet } from "../lab/copy";
import { MAX_BYTES } from "../sandbox/protocol";
import * as words from "../words";
import { examples } from "./examples";
import { loadDraft, pack, saveDraft, unpack, type Work } from "./link";

const DRAFT = "draft";

/** Where the code in the editor comes from: a link, an example or the reader's draft. The address says which. */
export class Sources {
  private readonly picker: HTMLSelectElement;
  private readonly draftOption = el("option", { value: DRAFT }, words.checker.draft);
  private readonly linkOption = el("option", { value: "", hidden: true }, words.checker.linked);
  private readonly problem: HTMLElement;
  private readonly snippet = new Snippet(words.lab.link, 2);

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
    this.picker.onchange = () => {
      // Back must return to code that came in a link, as nothing else holds it.
      this.point(this.picker.value === DRAFT ? "" : `example=${this.picker.value}`, "pushState");
      void this.follow();
    };
    this.snippet.element.hidden = true;
    this.problem.after(this.snippet.element);
    const byHand = (link: string): void => {
      this.snippet.element.hidden = false;
      this.snippet.field.value = link;
      this.snippet.select();
    };
    find(".code-pane .bar").append(copyButton(words.lab.copyLink, () => this.link(), byHand));
    addEventListener("hashchange", () => void this.follow());
  }

  private point(fragment: string, how: "replaceState" | "pushState" = "replaceState"): void {
    history[how](null, "", location.pathname + location.search + (fragment && `#${fragment}`));
  }

  private async link(): Promise<string | undefined> {
    const work = this.current();
    const fits = new Blob([work.source]).size <= MAX_BYTES;
    showText(this.problem, fits ? "" : words.fill(words.checker.noLink, { limit: MAX_BYTES / 1000 }));
    return fits ? new URL(`#code=${await pack(work)}`, location.href).href : undefined;
  }

  /** Opens what the address names. A link that cannot be read leaves the draft in its place. */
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
    const draft = loadDraft();
    const shown = example ?? (draft ? undefined : examples()[0]);
    showText(this.problem, problem);
    this.snippet.element.hidden = true;
    this.draftOption.hidden = !draft;
    this.picker.value = linked ? "" : (shown?.id ?? DRAFT);
    this.open(linked ?? (shown ? { source: shown.source, corrections: {} } : (draft as Work)));
  }

  /** What the reader has changed is their draft, whatever it was before. */
  keep(): void {
    const kept = saveDraft(this.current());
    showText(this.problem, kept ? "" : words.checker.notKept);
    this.snippet.element.hidden = true;
    this.draftOption.hidden = false;
    this.picker.value = DRAFT;
    if (location.hash) this.point("");
  }

  /** A correction is kept with the draft, but is no reason for an example or a link to take its place. */
  corrected(): void {
    if (this.picker.value === DRAFT) this.keep();
  }

  /** Says that the editor holds code from somewhere else. */
  disown(): void {
    this.picker.value = "";
  }
}
