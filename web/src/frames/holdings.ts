import { button, el } from "../dom";
import * as words from "../words";
import { fileKeys, removeFile } from "./files";
import { keptKey } from "./kept";
import { warning } from "./reading";

/** Says what the browser holds that is not on show, and warns if it does not hold what is. */
export class Holdings {
  readonly others = el("div", { class: "holdings", role: "status", tabindex: -1 });
  readonly unkept = el("div", { class: "unkept", role: "alert" });
  private readonly warning = warning(words.capture.notKept) as HTMLElement;
  /** Counts the changes that are under way. */
  private changes = 0;

  constructor() {
    // Another tab may have changed it meanwhile.
    addEventListener("focus", () => void this.show());
    document.addEventListener("visibilitychange", () => void this.show());
  }

  /** Follows a change in what is stored, which must not reject. */
  async after(change: Promise<unknown>): Promise<void> {
    this.changes++;
    this.unkept.replaceChildren();
    await change;
    this.changes--;
    await this.show();
  }

  async show(): Promise<void> {
    const keys = await fileKeys();
    const others = keys.filter((key) => key !== keptKey());
    const lacking = this.changes === 0 && others.length === keys.length;
    if (lacking !== this.unkept.hasChildNodes()) this.unkept.replaceChildren(...(lacking ? [this.warning] : []));
    if (this.others.contains(document.activeElement)) this.others.focus({ preventScroll: true });
    const remove = button(words.capture.removeOthers, () => void this.after(Promise.all(others.map(removeFile))));
    const several = words.fill(words.capture.others, { number: others.length });
    const text = el("p", { class: "help" }, others.length > 1 ? several : words.capture.other);
    this.others.replaceChildren(...(others.length ? [text, remove] : []));
  }
}
