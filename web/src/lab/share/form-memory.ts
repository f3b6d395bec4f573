type Field = HTMLInputElement | HTMLSelectElement;

/** Keeps what the reader has chosen in a form that is filled afresh each time its dialog opens. */
export class FormMemory {
  private readonly chosen = new Map<string, string | boolean>();

  constructor(private readonly form: HTMLFormElement) {
    form.addEventListener("input", ({ target }) => {
      const field = target as Field;
      this.chosen.set(this.keyOf(field), isBox(field) ? field.checked : field.value);
    });
  }

  private fields(): Field[] {
    return [...this.form.querySelectorAll<Field>("input, select")];
  }

  private keyOf(field: Field): string {
    const namesakes = this.fields().filter(({ name }) => name === field.name);
    return `${field.name} ${isBox(field) ? field.value : namesakes.indexOf(field)}`;
  }

  /** Puts those choices back. The other fields stay as they were filled. */
  restore(): void {
    for (const field of this.fields()) {
      const value = this.chosen.get(this.keyOf(field));
      if (typeof value === "string") field.value = value;
      else if (value !== undefined && isBox(field)) field.checked = value;
    }
  }
}

function isBox(field: Field): field is HTMLInputElement & { type: "checkbox" } {
  return field.type === "checkbox";
}
