import { fileKeys, removeFile } from "../common/captures/files";
import { keptKey } from "../common/captures/kept";
import { button, el, find, setText } from "../common/dom";
import * as words from "../common/words";
import { warning } from "./reading";

/** Says what the browser holds that is not on show, and warns if it does not hold what is. */
export class StoredFiles {
  private otherKeys: number[] = [];
  private readonly count = el("p", { class: "help" });
  private readonly remove = button(words.capture.removeOthers, () => {
    find(".sources button").focus({ preventScroll: true });
    void this.after(Promise.all(this.otherKeys.map(removeFile)));
  });
  readonly others = el("div", { class: "holdings", hidden: true }, this.count, this.remove);
  readonly unkept = el("div", { class: "unkept" });
  private readonly warning = el("div", { role: "alert" }, warning(words.capture.notKept));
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
    const several = words.fill(words.capture.others, { number: others.length });
    setText(this.count, others.length > 1 ? several : words.capture.other);
    this.others.hidden = others.length === 0;
    this.otherKeys = others;
  }
}
