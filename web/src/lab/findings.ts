import { button, el, setAttribute, setText, showText, unbroken } from "../common/dom";
import type { FindingInLane } from "../common/generated";
import { severityName } from "../common/severity";

interface Row {
  element: HTMLElement;
  severity: HTMLElement;
  text: HTMLElement;
  action: HTMLElement;
  cure: string;
}

/** A lane's findings. A row stays the same element while its numbers change, so its button can be pressed. */
export class FindingList {
  readonly element = el("ul", { class: "findings" });
  private readonly rows = new Map<string, Row>();

  constructor(private readonly apply: (cure: string) => void) {}

  update(findings: FindingInLane[]): void {
    for (const [id, row] of this.rows) {
      if (findings.some((finding) => finding.id === id)) continue;
      this.releaseFocus(row);
      row.element.remove();
      this.rows.delete(id);
    }
    findings.forEach((finding, place) => {
      const row = this.rows.get(finding.id) ?? this.add(finding.id);
      row.cure = finding.cure;
      setAttribute(row.element, "data-severity", finding.severity);
      setText(row.severity, severityName(finding.severity));
      setText(row.text, unbroken(finding.text));
      if (!finding.action) this.releaseFocus(row);
      showText(row.action, finding.action);
      const there = this.element.children[place] ?? null;
      // Moving a row would take the focus from its button.
      if (there !== row.element && !row.element.contains(document.activeElement))
        this.element.insertBefore(row.element, there);
    });
  }

  /** Takes the focus from a button that is about to go, which would otherwise drop it. */
  private releaseFocus(row: Row): void {
    if (row.element.contains(document.activeElement))
      this.element.closest("details")?.querySelector("summary")?.focus();
  }

  private add(id: string): Row {
    const [severity, text] = [el("b"), el("span")];
    const action = button(undefined, () => this.apply(row.cure));
    const element = el("li", { "data-finding": id }, el("p", {}, severity, " ", text), action);
    const row: Row = { element, severity, text, action, cure: "" };
    this.rows.set(id, row);
    this.element.append(row.element);
    return row;
  }
}
