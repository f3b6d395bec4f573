import { button, el, find, setAttribute, setText, uniqueId } from "../common/dom";
import type { Answer, Loop, Row } from "../common/generated";
import * as words from "../common/words";
import type { Context } from "./context";
import type { Lanes } from "./lanes";
import { Latest } from "./latest";

/** In place of the index of a column of figures. */
const BY_NAME = -1;

/** One loop's row. It stays the same element while its figures change, so its button keeps the focus. */
class LoopRow {
  readonly element: HTMLElement;
  private readonly detail = el("span");
  private readonly cells: HTMLElement[];
  /** It has none while its figures are being worked out. */
  row?: Row;

  /** A row with no `watch` is the recommended one, which has a lane already. */
  constructor(
    readonly loop: Loop,
    columns: number,
    watch?: (loop: string) => void,
  ) {
    const { id, name } = loop;
    this.cells = Array.from({ length: columns }, () => el("td"));
    const label = words.fill(words.capture.watchLoop, { name });
    this.element = el(
      "tr",
      { class: watch ? undefined : "best-row" },
      el("th", { scope: "row" }, el("strong", {}, name), " ", this.detail),
      ...this.cells,
      el("td", {}, watch && button(words.capture.watch, () => watch(id), { "aria-label": label })),
    );
  }

  show(row?: Row): void {
    this.row = row;
    this.element.dataset.health = row?.health ?? "good";
    setAttribute(this.element, "aria-busy", String(!row));
    setText(this.detail, row?.detail ?? "\u00a0");
    for (const [i, cell] of this.cells.entries()) setText(cell, row?.cells[i]?.text ?? (i === 0 ? "…" : ""));
  }
}

/** The sortable comparison of all loops. A row takes a replay of all the frames, so it is filled only while it is open. */
export class LoopTable {
  private readonly title = el("p", { id: uniqueId() });
  private readonly body = el("tbody");
  private readonly headers: HTMLElement[];
  private readonly rows: LoopRow[];
  private readonly best?: LoopRow;
  private readonly filling: Latest;
  /** The settings to fill it for, once they have an answer. */
  private query?: string;
  private order?: { column: number; descending: boolean };

  constructor(
    private readonly context: Context,
    private readonly lanes: Lanes,
    private readonly fold: HTMLDetailsElement,
    { best, table: { columns, about, loops } }: Answer,
  ) {
    this.filling = new Latest(context.complain, context.signal);
    this.rows = loops.map((loop) => new LoopRow(loop, columns.length, (id) => lanes.watch(id)));
    this.best = best && new LoopRow({ id: "", name: best.row.name }, columns.length);
    if (this.best) this.rows.unshift(this.best);
    this.headers = [{ label: words.capture.loop, help: undefined }, ...columns].map(({ label, help }, i) =>
      el(
        "th",
        { scope: "col" },
        button(label, () => this.sortBy(i - 1, label), { title: help }),
      ),
    );
    const head = el("thead", {}, el("tr", {}, ...this.headers, el("td")));
    const key = columns.map(({ label, help }) => el("div", {}, el("dt", {}, label), el("dd", {}, help)));
    find(".comparison", fold).replaceChildren(
      el("div", {}, this.title, el("p", { class: "help" }, about)),
      el("p", { class: "help sideways" }, words.capture.sideways),
      el("div", { class: "scroll" }, el("table", { "aria-labelledby": this.title.id }, head, this.body)),
      el("details", {}, el("summary", {}, words.capture.key), el("dl", {}, ...key)),
    );
    fold.addEventListener("toggle", () => this.fill(), { signal: context.signal });
  }

  show({ table, best }: Answer, query: string): void {
    setText(this.title, table.caption);
    for (const row of this.rows) {
      row.show(row === this.best ? best?.row : undefined);
      setAttribute(row.element, "aria-current", String(row.loop.id === this.lanes.loop));
    }
    this.query = query;
    this.arrange();
    this.fill();
  }

  /** Makes way for an answer to other settings. */
  stop(): void {
    this.query = undefined;
    this.filling.abort();
  }

  private fill(): void {
    const { query } = this;
    const { analysis, index: stream } = this.context;
    this.filling.run(async (signal) => {
      if (!this.fold.open || query === undefined) return;
      for (const row of this.rows.filter(({ row }) => !row)) {
        row.show(await analysis.json("row", { stream, query, loop: row.loop.id }, { signal }));
        this.arrange();
      }
    });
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

  private compare(a: LoopRow, b: LoopRow): number {
    if (!this.order) return 0;
    const { column, descending } = this.order;
    const sign = descending ? -1 : 1;
    if (column === BY_NAME) return sign * a.loop.name.localeCompare(b.loop.name, "en");
    // Rows that have no figures yet come last.
    const order = ({ row }: LoopRow): number => (row ? sign * (row.cells[column]?.order ?? 0) : Number.MAX_VALUE);
    return order(a) - order(b);
  }

  private arrange(): void {
    const sorted = this.rows.toSorted((a, b) => this.compare(a, b)).map((row) => row.element);
    if (sorted.every((row, i) => row === this.body.children[i])) return;
    // An element that moves loses the focus.
    const focused = this.body.querySelector<HTMLElement>(":focus");
    this.body.append(...sorted);
    focused?.focus({ preventScroll: true });
  }
}
