// The fields of the two dialogs. Their values are read from the form that they are in.

import { el } from "../../common/dom";
import type { Choice, Part } from "../../common/generated";
import * as words from "../../common/words";

type Option = Pick<Choice, "value" | "label">;

export function tick(name: string, { value, label }: Option, checked: boolean): HTMLElement {
  return el("label", { class: "tick" }, el("input", { type: "checkbox", name, value, checked }), label);
}

export function group(legend: string, ...fields: HTMLElement[]): HTMLElement {
  return el("fieldset", {}, el("legend", {}, legend), ...fields);
}

export function menu(name: string, label: string, options: Option[], chosen: string): HTMLElement {
  const items = options.map((each) => el("option", { value: each.value, selected: each.value === chosen }, each.label));
  return el("label", { class: "menu" }, label, el("select", { name }, ...items));
}

/** Makes a box for each part. Those that are on show keep their order among themselves. */
export function partTicks(shown: Part[], withButtons: boolean): HTMLElement[] {
  const labels: Record<Part, string> = {
    title: words.share.title,
    scene: words.share.scene,
    gauge: words.share.gauge,
    timing: words.share.timing,
    motion: words.share.motion,
    chart: words.share.chart,
    verdict: words.share.verdict,
    numbers: words.share.numbers,
    ledger: words.share.ledger,
    code: words.share.code,
    buttons: words.share.buttons,
  };
  const queue = [...shown];
  return (Object.keys(labels) as Part[])
    .map((part) => (shown.includes(part) ? (queue.shift() ?? part) : part))
    .filter((part) => withButtons || part !== "buttons")
    .map((value) => tick("show", { value, label: labels[value] }, shown.includes(value)));
}

/** Returns the parts that are ticked. The last one cannot be unticked, as that would leave nothing. */
export function tickedParts(form: HTMLFormElement): string {
  const boxes = [...form.querySelectorAll<HTMLInputElement>("[name=show]")];
  const ticked = boxes.filter((box) => box.checked);
  for (const box of boxes) box.disabled = box.checked && ticked.length === 1;
  return ticked.map((box) => box.value).join();
}
