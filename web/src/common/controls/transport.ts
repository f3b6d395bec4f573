import { button, el, type IconName, icon } from "../dom";
import type { Experiment } from "../figure/experiment";
import * as words from "../words";

/** Gives a button an icon and a name, which a narrow screen hides. */
export function label(target: HTMLButtonElement, name: IconName, text: string): HTMLButtonElement {
  target.replaceChildren(icon(name), el("span", {}, text));
  target.title = text;
  return target;
}

/** Makes the buttons that control time. `more` go after them. */
export function makeTransport(experiment: Experiment, ...more: HTMLElement[]): HTMLElement {
  let paused = false;
  const show = (now: boolean): void => {
    paused = now;
    label(toggle, now ? "play" : "pause", now ? words.control.play : words.control.pause).classList.toggle(
      "primary",
      now,
    );
  };
  const toggle = button(undefined, () => {
    show(!paused);
    experiment.do("pause", { paused });
  });
  show(false);
  experiment.on("panel", (panel) => panel.paused !== paused && show(panel.paused));
  const command = (name: "forward" | "restart", text: string): HTMLButtonElement =>
    label(
      button(undefined, () => experiment.do(name)),
      name,
      text,
    );
  return el(
    "div",
    { class: "transport", role: "group", "aria-label": words.control.playback },
    toggle,
    command("forward", words.control.forward),
    command("restart", words.control.restart),
    ...more,
  );
}
