import { button, el, find, setText } from "../dom";
import * as words from "../words";
import type { Context } from "./context";
import { Latest } from "./latest";

/** Makes the bar that says whether the lanes are playing the capture, and starts and stops that. */
export function makePlayback({ experiment, study, index, stream, announce, complain, signal }: Context): HTMLElement {
  const state = el("p");
  const lanes = el("ul");
  const fetching = new Latest(complain, signal);
  const toggle = button(undefined, () =>
    fetching.run(async (job) => {
      experiment.play(experiment.setup.captured ? new BigInt64Array() : await study.frames(index, job));
      announce(state.textContent ?? "");
    }),
  );
  toggle.hidden = Boolean(stream.unplayable);
  const watch = button(words.capture.watch, () => {
    experiment.do("pause", { paused: false });
    const toolbar = find(".toolbar");
    toolbar.querySelector("select")?.focus({ preventScroll: true });
    toolbar.scrollIntoView();
  });
  const element = el("div", { class: "capture-playback" }, state, lanes, watch, toggle);

  experiment.watch((setup) => {
    element.toggleAttribute("data-playing", setup.captured);
    setText(state, setup.captured ? words.capture.playing : stream.unplayable || words.capture.notPlaying);
    setText(toggle, setup.captured ? words.capture.stop : words.capture.play);
    watch.hidden = !setup.captured;
    lanes.replaceChildren(
      ...setup.lanes.map(({ letter, title }) =>
        el("li", { "data-lane": letter }, el("span", { class: "badge" }, letter), title),
      ),
    );
  }, signal);
  return element;
}
