import { button, el, showText } from "../common/dom";
import { whyMissing } from "../common/missing";
import { inTab } from "../common/storage";
import * as words from "../common/words";

let loading: Promise<void> | undefined;

/** The editor and the checker are large, so they wait until the reader wants them. */
function load(): Promise<void> {
  loading ??= new Promise((resolve, reject) => {
    const script = el("script", { src: EXERCISES });
    script.onload = () => resolve();
    script.onerror = () => {
      loading = undefined;
      reject(new Error(whyMissing(script.src, words.load.blocked)));
    };
    document.head.append(script);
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
