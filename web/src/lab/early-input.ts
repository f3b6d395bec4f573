// index.html comes with its controls, which a reader may use before this script has arrived. The script builds them
// again, and this file carries over what the reader has done.

type Field = HTMLInputElement | HTMLSelectElement;

function fields(): Field[] {
  return [...document.querySelectorAll<Field>(".lab .control :is(input, select)")];
}

function isChanged(field: Field): boolean {
  if (field instanceof HTMLSelectElement) return !field.selectedOptions[0]?.defaultSelected;
  return field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

/** A slider that was replaced in mid-drag would stop following the pointer. */
async function released(): Promise<void> {
  while (document.querySelector(".slider input:active")) await new Promise((later) => setTimeout(later, 50));
}

/** Runs a function that builds the controls again, in the same order. */
export async function keepingInput<T>(rebuild: () => T): Promise<T> {
  await released();
  const before = fields();
  const focused = document.activeElement;
  const result = rebuild();
  const after = fields();
  before.forEach((old, i) => {
    const field = after[i];
    if (old === focused) field?.focus({ preventScroll: true });
    // Burning starts only on the reader's own click.
    if (!field || !isChanged(old) || field.name === "burn") return;
    // A plain slider stops anywhere, and this page's stop at whole numbers.
    field.value = old.type === "range" ? String(Math.round(Number(old.value))) : old.value;
    if (field instanceof HTMLInputElement) field.checked = (old as HTMLInputElement).checked;
    field.dispatchEvent(new Event(old.type === "range" ? "input" : "change"));
  });
  return result;
}
