import { button, el, setAttribute, setText, uniqueId } from "../dom";
import { type Answer, MAX_LANES, type Row } from "../generated";
import * as words from "../words";
import type { Context } from "./context";
import { laneRuns, putInLane } from "./lanes";

/** In place of the index of a column of figures. */
const BY_NAME = -1;

/** One loop's row. It stays the same element while its figures change, so its buttons keep the focus. */
class LoopRow {
  readonly element: HTMLElement;
  private readonly detail = el("span");
  private readonly cells: HTMLElement[];
  private readonly lanes: HTMLButtonElement[];

  constructor(
    private readonly context: Context,
    public row: Row,
  ) {
    this.cells = row.cells.map(() => el("td"));
    this.lanes = Array.from({ length: MAX_LANES }, (_, lane) =>
      button(undefined, () => putInLane(context, this.row, lane)),
    );
    this.element = el(
      "tr",
      {},
      el("th", { scope: "row" }, el("strong", {}, row.name), " ", this.detail),
      ...this.cells,
      el("td", { class: "capture-put" }, ...this.lanes),
    );
  }

  show(row: Row): void {
    this.row = row;
    this.element.dataset.outcome = row.outcome;
    setText(this.detail, row.detail);
    for (const [i, cell] of this.cells.entries()) setText(cell, row.cells[i]?.text ?? "");
    this.showLanes();
  }

  showLanes(): void {
    const { lanes } = this.context.experiment.setup;
    for (const [lane, control] of this.lanes.entries()) {
      const letter = lanes[lane]?.letter;
      control.hidden = lane > lanes.length;
      setText(control, letter ?? "+");
      setAttribute(control, "data-lane", letter ?? "");
      const { name } = this.row;
      const label = letter
        ? words.fill(words.capture.putInLane, { name, letter })
        : words.fill(words.capture.putInNew, { name });
      setAttribute(control, "aria-label", label);
      setAttribute(control, "aria-current", String(laneRuns(this.context, this.row, lane)));
    }
  }
}

/** The sortable comparison of all loops. */
export class LoopTable {
  readonly element: HTMLElement;
  private readonly title = el("h3", { id: uniqueId() });
  private readonly body = el("tbody");
  private readonly headers: HTMLElement[];
  private readonly rows: LoopRow[];
  private order?: { column: number; descending: boolean };

  constructor(
    private readonly context: Context,
    { columns, about, recommended, loops }: Answer,
  ) {
    this.rows = [recommended, ...loops].map((row) => new LoopRow(context, row));
    this.rows[0]?.element.classList.add("capture-best");
    this.headers = [{ label: words.capture.loop, help: undefined }, ...columns].map(({ label, help }, i) =>
      el(
        "th",
        { scope: "col" },
        button(label, () => this.sortBy(i - 1, label), { title: help }),
      ),
    );
    const head = el("thead", {}, el("tr", {}, ...this.headers, el("th", { scope: "col" }, words.capture.put)));
    const key = columns.map(({ label, help }) => el("div", {}, el("dt", {}, label), el("dd", {}, help)));
    this.element = el(
      "div",
      { class: "capture-card capture-stack capture-loops" },
      el("div", {}, this.title, el("p", { class: "help" }, about)),
      el("p", { class: "help capture-sideways" }, words.capture.sideways),
      el("div", { class: "capture-scroll" }, el("table", { "aria-labelledby": this.title.id }, head, this.body)),
      el("details", {}, el("summary", {}, words.capture.key), el("dl", {}, ...key)),
    );
    context.experiment.on(
      "setup",
      () => {
        for (const row of this.rows) row.showLanes();
      },
      context.signal,
    );
  }

  show({ caption, recommended, loops }: Answer): void {
    setText(this.title, caption);
    for (const [i, row] of [recommended, ...loops].entries()) this.rows[i]?.show(row);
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
