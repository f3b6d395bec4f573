import { button, el, setAttribute, setText, uniqueId } from "../common/dom";
import type { Answer, Row } from "../common/generated";
import * as words from "../common/words";
import type { Context } from "./context";
import type { Lanes } from "./lanes";

/** In place of the index of a column of figures. */
const BY_NAME = -1;

/** One loop's row. It stays the same element while its figures change, so its button keeps the focus. */
class LoopRow {
  readonly element: HTMLElement;
  private readonly detail = el("span");
  private readonly cells: HTMLElement[];

  /** A row with no `watch` is the recommended one, which has a lane already. */
  constructor(
    public row: Row,
    watch?: (loop: string) => void,
  ) {
    this.cells = row.cells.map(() => el("td"));
    const label = words.fill(words.capture.watchLoop, { name: row.name });
    this.element = el(
      "tr",
      { class: watch ? undefined : "best-row" },
      el("th", { scope: "row" }, el("strong", {}, row.name), " ", this.detail),
      ...this.cells,
      el("td", {}, watch && button(words.capture.watch, () => watch(row.loop), { "aria-label": label })),
    );
  }

  show(row: Row, isYours: boolean): void {
    this.row = row;
    this.element.dataset.health = row.health;
    setAttribute(this.element, "aria-current", String(isYours));
    setText(this.detail, row.detail);
    for (const [i, cell] of this.cells.entries()) setText(cell, row.cells[i]?.text ?? "");
  }
}

/** The sortable comparison of all loops. */
export class LoopTable {
  readonly element: HTMLElement;
  private readonly title = el("p", { id: uniqueId() });
  private readonly body = el("tbody");
  private readonly headers: HTMLElement[];
  private readonly rows: LoopRow[];
  private order?: { column: number; descending: boolean };

  constructor(
    private readonly context: Context,
    private readonly lanes: Lanes,
    { columns, about, best, loops }: Answer,
  ) {
    this.rows = loops.map((row) => new LoopRow(row, (loop) => lanes.watch(loop)));
    if (best) this.rows.unshift(new LoopRow(best.row));
    this.headers = [{ label: words.capture.loop, help: undefined }, ...columns].map(({ label, help }, i) =>
      el(
        "th",
        { scope: "col" },
        button(label, () => this.sortBy(i - 1, label), { title: help }),
      ),
    );
    const head = el("thead", {}, el("tr", {}, ...this.headers, el("td")));
    const key = columns.map(({ label, help }) => el("div", {}, el("dt", {}, label), el("dd", {}, help)));
    this.element = el(
      "div",
      { class: "stack comparison" },
      el("div", {}, this.title, el("p", { class: "help" }, about)),
      el("p", { class: "help sideways" }, words.capture.sideways),
      el("div", { class: "scroll" }, el("table", { "aria-labelledby": this.title.id }, head, this.body)),
      el("details", {}, el("summary", {}, words.capture.key), el("dl", {}, ...key)),
    );
  }

  show({ caption, best, loops }: Answer): void {
    setText(this.title, caption);
    const yours = this.lanes.yours(loops);
    for (const [i, row] of [...(best ? [best.row] : []), ...loops].entries()) this.rows[i]?.show(row, row === yours);
    this.arrange();
  }

  private sortBy(column: number, label: string): void {
    const descending = this.order?.column === column && !this.order.descending;
    const direction = descending ? "descending" : "ascending";
    this.order = { column, descending };
    for (const header of this.headers) header.removeAttribute("aria-sort");
    this.headers[column + 1]?.setAttribute("aria-sort", direction);
    this.arrange();
    const name = label.toLowerCase();
    this.context.announce(
      descending ? words.fill(words.capture.descending, { name }) : words.fill(words.capture.ascending, { name }),
    );
  }

  private compare(a: Row, b: Row): number {
    if (!this.order) return 0;
    const { column, descending } = this.order;
    const order = (row: Row): number => row.cells[column]?.order ?? 0;
    return (descending ? -1 : 1) * (column === BY_NAME ? a.name.localeCompare(b.name, "en") : order(a) - order(b));
  }

  private arrange(): void {
    const sorted = this.rows.toSorted((a, b) => this.compare(a.row, b.row)).map((row) => row.element);
    if (sorted.every((row, i) => row === this.body.children[i])) return;
    // An element that moves loses the focus.
    const focused = this.body.querySelector<HTMLElement>(":focus");
    this.body.append(...sorted);
    focused?.focus({ preventScroll: true });
  }
}
