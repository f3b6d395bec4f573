import { button, el, setText } from "../dom";
import type { Finding } from "../generated";

interface Row {
  element: HTMLElement;
  text: HTMLElement;
  action: HTMLElement;
  cure: string;
}

/** A lane's findings. A row stays the same element while its numbers change, so its button can be pressed. */
export class FindingList {
  readonly element = el("ul", { class: "findings" });
  private readonly rows = new Map<string, Row>();

  constructor(private readonly apply: (cure: string) => void) {}

  update(findings: Finding[]): void {
    for (const [id, row] of this.rows) {
      if (findings.some((finding) => finding.id === id)) continue;
      if (row.element.contains(document.activeElement))
        this.element.closest("details")?.querySelector("summary")?.focus();
      row.element.remove();
      this.rows.delete(id);
    }
    for (const finding of findings) {
      const row = this.rows.get(finding.id) ?? this.add(finding.id);
      row.cure = finding.cure;
      setText(row.text, finding.text);
      setText(row.action, finding.action);
    }
  }

  private add(id: string): Row {
    const text = el("p");
    const action = button(undefined, () => this.apply(row.cure));
    const row: Row = { element: el("li", { "data-finding": id }, text, action), text, action, cure: "" };
    this.rows.set(id, row);
    this.element.append(row.element);
    return row;
  }
}
