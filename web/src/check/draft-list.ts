import { button, el, icon } from "../common/dom";
import * as words from "../common/words";
import type { Draft } from "./drafts";

interface Actions {
  open(draft: Draft): void;
  remove(draft: Draft): void;
  restore(draft: Draft): void;
}

function nameOf({ source, game }: Draft): string {
  return game?.name ?? /\S.{0,59}/u.exec(source)?.[0] ?? "";
}

function timeOf({ changed }: Draft): string {
  const style = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  return changed ? new Date(changed).toLocaleString(document.documentElement.lang, style) : "";
}

/** The reader's drafts, under the editor. */
export class DraftList {
  private readonly list = el("ol");
  private readonly removed = el("p", { class: "removed", role: "status" });
  readonly element = el(
    "section",
    { class: "drafts", "aria-label": words.checker.drafts, hidden: true },
    el("h2", {}, words.checker.drafts),
    this.list,
    this.removed,
  );

  constructor(private readonly actions: Actions) {}

  show(drafts: Draft[], current?: Draft): void {
    const { list } = this;
    const focused = list.querySelector<HTMLElement>(":focus")?.dataset.key;
    list.replaceChildren(...drafts.map((draft) => this.row(draft, draft.key === current?.key)));
    this.element.hidden = drafts.length === 0 && !this.removed.hasChildNodes();
    if (focused) this.focus(focused);
    const row = list.querySelector<HTMLElement>("[aria-current=true]");
    if (row && !focused) list.scrollTop = row.offsetTop;
  }

  private focus(key: string): void {
    this.list.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
  }

  private row(draft: Draft, current: boolean): HTMLElement {
    const name = nameOf(draft);
    const open = button(el("code", {}, name), () => this.actions.open(draft), {
      class: "quiet",
      "data-key": draft.key,
      "aria-current": String(current),
    });
    open.append(el("span", {}, timeOf(draft)));
    const label = words.fill(words.checker.removeDraft, { name });
    const remove = button(icon("close"), () => this.remove(draft), {
      class: "quiet",
      "aria-label": label,
      title: label,
    });
    return el("li", {}, open, remove);
  }

  private remove(draft: Draft): void {
    const undo = button(words.checker.undo, () => {
      this.removed.replaceChildren();
      this.actions.restore(draft);
      this.focus(draft.key);
    });
    this.removed.replaceChildren(el("span", {}, words.checker.draftRemoved), undo);
    this.actions.remove(draft);
    undo.focus();
  }
}
