import { el } from "../dom";

/** The fields that hold something half typed, which a change from elsewhere must not wipe. */
const typedIn = new WeakSet<HTMLInputElement>();

/**
 * Makes a field for a number, which the arrow keys move by 1. It is a text field, because one of type number drops
 * a comma as it is typed, so that 2,5 becomes 25.
 */
export function numberField(label: string, onChange: () => void): HTMLInputElement {
  const field = el("input", {
    type: "text",
    role: "spinbutton",
    inputmode: "decimal",
    autocomplete: "off",
    placeholder: "–",
    "aria-label": label,
  });
  field.addEventListener("input", () => typedIn.add(field));
  field.addEventListener("blur", () => typedIn.delete(field));
  const enter = (): void => {
    typedIn.delete(field);
    onChange();
  };
  field.addEventListener("change", enter);
  field.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const next = Number(field.value.replace(",", ".")) + (by ?? Number.NaN);
    if (Number.isNaN(next)) return;
    event.preventDefault();
    field.value = String(Number(next.toFixed(6)));
    enter();
  });
  return field;
}

/** Shows a number in such a field, or none. */
export function showNumber(field: HTMLInputElement, number?: number | string): void {
  if (typedIn.has(field)) return;
  Object.assign(field, { value: number ?? "", ariaValueNow: number ?? null, ariaInvalid: null });
}
