import { button, el, showText } from "../common/dom";
import { addAsset } from "../common/later";
import { inTab } from "../common/storage";

let loading: Promise<void> | undefined;

/** The editor and the checker are large, so they wait until the reader wants them. */
function load(): Promise<void> {
  loading ??= addAsset(EXERCISES).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

export function enhanceExercise(box: HTMLElement): void {
  const problem = el("p", { class: "problem", role: "alert", hidden: true });
  const key = `steplab-lesson-${box.id}`;
  const begin = (focus: boolean): void => {
    showText(problem, "");
    load().then(
      () => start.isConnected && window.startExercise?.(box, key, focus),
      (error: Error) => showText(problem, error.message),
    );
  };
  const start = button(box.dataset.symptom === "differs" ? "Edit this game" : "Edit this loop", () => begin(true), {
    class: "primary",
  });
  const code = box.querySelector("pre");
  code?.after(el("div", { class: "buttons" }, start), problem);
  if (inTab.get(key) !== undefined) begin(false);
}
