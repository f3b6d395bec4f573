import { el, find, setText, showText } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { markUp } from "../common/language";
import * as words from "../common/words";
import type { Guidance } from "./guide";

/** In what there is to watch, [A] is that lane's badge. */
function withBadges(text: string): (Node | string)[] {
  return text
    .split(/\[([A-D])\]/)
    .flatMap((piece, n) => (n % 2 ? [el("b", { class: "badge", "data-lane": piece }, piece)] : markUp(piece)));
}

/** Keeps up the sentence above the lanes, which says what to do or what to watch. */
export function mountSentence(experiment: Experiment, guidance: Guidance): void {
  const box = find(".guide");
  let written = "";
  guidance.watch(() => {
    const guide = guidance.atRest ? undefined : guidance.opened;
    box.hidden = !guide;
    box.classList.toggle("edited", !guidance.holds);
    if (guide && guide.watch !== written) {
      written = guide.watch;
      find(".watch", box).replaceChildren(...withBadges(guide.watch));
      setText(find(".changed", box), words.fill(words.lab.changed, { name: guide.name }));
    }
    // The harbour is there for the spiral. Any other scene has its own story to tell.
    const tellsStory = !guide && experiment.text("scene") !== "harbour";
    const { about, hint } = experiment.setup.scene;
    find(".lead").hidden = Boolean(guide) || tellsStory;
    showText(find(".story"), tellsStory ? `${about} ${hint}` : "");
    showText(find(".about"), tellsStory ? "" : `${about} ${hint}`);
  });
}
