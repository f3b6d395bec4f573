import { button, el, icon, setText } from "../dom";
import * as words from "../words";

/** Messages over the lanes. They float, so that one coming or going moves nothing. */
export class Notices {
  readonly element = el("div", { class: "notices", role: "status" });
  private readonly shown = new Map<string, { row: HTMLElement; text: HTMLElement }>();

  /** Shows, changes or (with no text) removes a topic's message. One that was dismissed stays away until it ends. */
  set(topic: string, text: string | undefined): void {
    let notice = this.shown.get(topic);
    if (!text) {
      notice?.row.remove();
      this.shown.delete(topic);
      return;
    }
    if (!notice) {
      const row = el("div", { class: "notice", "data-topic": topic });
      notice = { row, text: el("p") };
      row.append(
        notice.text,
        button(icon("close"), () => row.remove(), { class: "quiet", "aria-label": words.figure.dismiss }),
      );
      this.shown.set(topic, notice);
      this.element.append(row);
    } else if (notice.row.ariaLive !== "off") {
      // It has been read out once, and its numbers keep changing.
      notice.row.ariaLive = "off";
    }
    setText(notice.text, text);
  }

  /** Shows a message even if an earlier one on the topic was dismissed. */
  raise(topic: string, text: string | undefined): void {
    this.set(topic, undefined);
    this.set(topic, text);
  }
}
