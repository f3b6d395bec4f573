import { button, el, icon, showText, unbroken } from "../common/dom";
import type { CaptureFile, Menu, Stream } from "../common/generated";
import * as words from "../common/words";
import type { Announce, Context } from "./context";
import { type Attempt, Task } from "./task";

interface Actions {
  /** Reads the capture again, with a value for a menu's key or for "stream". */
  choose(key: string, value: string, attempt: Attempt): Promise<void>;
  close(): void;
}

function makeFirst({ written, read }: Stream): HTMLElement {
  const row = (label: string, cells: string[]): HTMLElement =>
    el("div", {}, el("dt", {}, label), el("dd", {}, ...cells.flatMap((cell) => [el("span", {}, cell), " "])));
  const first = el("dl", { class: "first" }, row(words.capture.written, written), row(words.capture.readAs, read));
  // One width for all keeps each frame under its number.
  first.style.setProperty("--cell", `${Math.max(...[...written, ...read].map((cell) => cell.length))}ch`);
  return first;
}

function makeFigures({ figures }: Stream): HTMLElement {
  return el(
    "dl",
    { class: "figures" },
    ...figures.map(({ label, value, detail }) =>
      el("div", {}, el("dt", {}, label), el("dd", {}, el("strong", {}, value), " ", el("span", {}, detail))),
    ),
  );
}

export function warning(text: string): HTMLElement | false {
  return Boolean(text) && el("p", { class: "warning" }, icon("warning"), unbroken(text));
}

/** Says how a file was read. Each thing that was decided is a menu, which reads it again. */
export class Reading {
  readonly task: Task;
  private readonly body = el("div", { class: "stack" });
  private readonly problem = el("p", { class: "problem", role: "alert", hidden: true });

  constructor(
    private readonly section: HTMLElement,
    announce: Announce,
    private readonly actions: Actions,
  ) {
    this.task = new Task(announce, words.capture.unchanged);
    const close = (): void => {
      this.task.stop();
      actions.close();
    };
    section.append(button(words.capture.close, close, { class: "close" }), this.body, this.problem);
  }

  complain(message: string): void {
    showText(this.problem, message);
  }

  show(file: CaptureFile, { index, stream }: Context): void {
    const options = file.streams.map((label, n) => ({ value: String(n), label }));
    const streams: Menu = { key: "stream", value: String(index), label: words.capture.stream, options };
    const menus = [...(options.length > 1 ? [streams] : []), ...file.menus];
    const notes = [stream.why, ...file.notes].filter(Boolean);
    const focused = this.body.querySelector<HTMLSelectElement>("select:focus")?.name;
    const parts = [
      el("div", { class: "file" }, el("h3", {}, file.name), el("p", { class: "help" }, file.format)),
      warning([stream.plausible ? "" : stream.unfit, file.doubt].join(" ").trim()),
      el("div", { class: "menus" }, ...menus.map((menu) => this.makeMenu(menu))),
      this.task.element,
      makeFirst(stream),
      notes.length > 0 && el("ul", { class: "notes" }, ...notes.map((note) => el("li", {}, note))),
      makeFigures(stream),
    ];
    this.body.replaceChildren(...parts.filter((part) => part !== false));
    this.body.querySelector<HTMLElement>(`select[name=${focused}]`)?.focus({ preventScroll: true });
    this.complain("");
    this.section.hidden = false;
  }

  private makeMenu({ key, value, label, options }: Menu): HTMLElement {
    const items = options.map((option) => el("option", { value: option.value }, option.label));
    const select = el("select", { name: key, disabled: options.length < 2 }, ...items);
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
