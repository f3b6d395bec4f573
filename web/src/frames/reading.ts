import { button, el, icon, showText, unbroken } from "../common/dom";
import type { CaptureFile, Menu } from "../common/generated";
import * as words from "../common/words";
import type { Announce, Context } from "./context";
import { makeDoubt } from "./doubt";
import { type Attempt, Task } from "./task";

interface Actions {
  /** Reads the capture again, with a value for a menu's key or for "stream". */
  choose(key: string, value: string, attempt: Attempt): Promise<void>;
  close(): void;
}

/** The capture that was on the page before one that cannot be judged. */
export interface WayBack {
  name: string;
  open(attempt: Attempt): Promise<void>;
}

function makeFirst(written: string[], read: string[]): HTMLElement {
  const row = (label: string, cells: string[]): HTMLElement =>
    el("div", {}, el("dt", {}, label), el("dd", {}, ...cells.flatMap((cell) => [el("span", {}, cell), " "])));
  const first = el(
    "dl",
    { class: "first" },
    row(words.capture.written, written),
    read.length > 0 && row(words.capture.readAs, read),
  );
  // One width for all keeps each frame under its number.
  first.style.setProperty("--cell", `${Math.max(...[...written, ...read].map((cell) => cell.length))}ch`);
  return first;
}

export function warning(text: string): HTMLElement | false {
  return Boolean(text) && el("p", { class: "warning" }, icon("warning"), unbroken(text));
}

/** Says how a file was read. Each thing that was decided is a menu, which reads it again. */
export class Reading {
  readonly task: Task;
  private readonly head = el("div", { class: "file" });
  private readonly leave = el("div", { class: "leave" });
  private readonly body = el("div", { class: "stack" });
  private readonly problem = el("p", { class: "problem", role: "alert", hidden: true });

  constructor(
    private readonly section: HTMLElement,
    announce: Announce,
    private readonly actions: Actions,
  ) {
    this.task = new Task(announce, words.capture.unchanged);
    section.append(this.head, this.leave, this.body, this.problem);
  }

  complain(message: string): void {
    showText(this.problem, message);
  }

  show(file: CaptureFile, { index, stream }: Context, back?: WayBack): void {
    const { doubt } = file;
    const options = file.streams.map((label, n) => ({ value: String(n), label }));
    const streams: Menu = { key: "stream", value: String(index), label: words.capture.stream, options };
    const menus = [...(options.length > 1 ? [streams] : []), ...file.menus];
    const notes = [stream.why, ...file.notes].filter(Boolean);
    const focused = this.body.querySelector<HTMLSelectElement>("select:focus")?.name;
    const hadFocus = this.section.contains(document.activeElement);
    const parts = [
      el(
        "div",
        { class: "choices" },
        el("div", { class: "menus" }, ...menus.map((menu) => this.makeMenu(menu))),
        makeFirst(stream.written, doubt ? [] : stream.read),
      ),
      doubt
        ? makeDoubt(doubt, (value) => this.task.start((attempt) => this.actions.choose(doubt.about, value, attempt)))
        : warning(stream.judged ? "" : stream.unfit),
      this.task.element,
      notes.length > 0 && el("ul", { class: "notes" }, ...notes.map((note) => el("li", {}, note))),
    ];
    this.head.replaceChildren(el("h3", {}, file.name), el("p", { class: "help" }, file.format));
    this.leave.replaceChildren(this.makeLeave(back));
    this.body.replaceChildren(...parts.filter((part) => part !== false));
    // A button that has done its job is gone, and would take the keyboard's place in the page with it.
    const focus = this.body.querySelector<HTMLElement>(`select[name=${focused}]`) ?? this.section;
    if (hadFocus) focus.focus({ preventScroll: true });
    this.complain("");
    this.section.hidden = false;
  }

  /** To close a file that cannot be judged is to go back, as the capture before it is still the one that is kept. */
  private makeLeave(back?: WayBack): HTMLElement {
    if (back) {
      return button(words.fill(words.capture.back, { name: back.name }), () => this.task.start(back.open));
    }
    return button(words.capture.close, () => {
      this.task.stop();
      this.actions.close();
    });
  }

  private makeMenu({ key, value, label, options }: Menu): HTMLElement {
    const items = options.map((option) => el("option", { value: option.value }, option.label));
    if (!value) items.unshift(el("option", { value: "", disabled: true, hidden: true }, words.capture.unchosen));
    const select = el("select", { name: key, disabled: items.length < 2 }, ...items);
    select.value = value;
    select.onchange = () => {
      const wanted = select.value;
      this.task.start(async (attempt) => {
        try {
          await this.actions.choose(key, wanted, attempt);
        } finally {
          // A menu that is still on the page shows the reading that is still in use.
          if (select.value === wanted) select.value = value;
        }
      });
    };
    return el("label", {}, label, select);
  }
}
