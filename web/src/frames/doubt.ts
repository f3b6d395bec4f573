import { button, el, unbroken, uniqueId } from "../common/dom";
import type { Doubt, Possible } from "../common/generated";
import * as words from "../common/words";

/** Makes the question about a file that can be read in several ways, with what each would mean. */
export function makeDoubt({ why, readings }: Doubt, choose: (value: string) => void): HTMLElement {
  const reading = ({ value, name, means, first }: Possible): HTMLElement => {
    const meaning = el("p", { id: uniqueId() }, unbroken(means));
    return el(
      "li",
      {},
      value ? button(name, () => choose(value), { "aria-describedby": meaning.id }) : el("strong", {}, name),
      meaning,
      first.length > 0 &&
        el("p", { class: "help" }, unbroken(words.fill(words.capture.firstFrames, { list: first.join(", ") }))),
    );
  };
  const title = el("h3", { id: uniqueId() }, words.capture.which);
  return el(
    "div",
    { class: "doubt", role: "group", "aria-labelledby": title.id },
    title,
    el("p", {}, why, " ", words.capture.untilChosen),
    el("ul", {}, ...readings.map(reading)),
  );
}
