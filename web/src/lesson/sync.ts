import { el, find, setText } from "../common/dom";
import type { StepLabElement } from "../element/types";

const REFRESH_MS = 400;

/** Adds to a figure's caption whether its two worlds still agree, which the eye cannot tell. */
export function reportTwins(caption: Element): void {
  const lab = find<StepLabElement>("step-lab", caption.parentElement ?? undefined);
  const line = caption.appendChild(el("span"));
  let ready = false;
  let visible = false;
  let polling = false;

  async function poll(): Promise<void> {
    if (polling) return;
    polling = true;
    while (ready && visible) {
      // A figure that has failed says so itself.
      const status = await lab.status().catch(() => undefined);
      const twins = status?.determinism[0];
      setText(line, twins?.compared_steps ? twins.text : "");
      await new Promise((done) => setTimeout(done, REFRESH_MS));
    }
    polling = false;
  }

  lab.addEventListener("steplab-ready", () => {
    ready = true;
    void poll();
  });
  new IntersectionObserver((entries) => {
    visible = entries.at(-1)?.isIntersecting ?? false;
    void poll();
  }).observe(lab);
}
