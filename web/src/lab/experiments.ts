import { button, el, find, setAttribute } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { prefersStill } from "../common/figure/figure";
import { LOOK_KEYS, type Pair } from "../common/generated";
import type { Guidance } from "./guide";

/** Until the program has come, a symptom is a plain link, which has to keep the page's look. */
export function keepLookInSymptoms(pairs: Pair[]): void {
  const look = new URLSearchParams(
    pairs.filter(({ key }) => LOOK_KEYS.includes(key)).map(({ key, value }) => [key, value]),
  );
  if (look.size === 0) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".symptoms a")) link.search += `&${look}`;
}

/** Offers the symptoms and the other experiments. `around` wraps the moment in which one replaces the settings. */
export function mountExperiments(
  experiment: Experiment,
  guidance: Guidance,
  around: (start: () => void) => void,
): void {
  const start = (query: string): void => {
    around(() => experiment.do("experiment", { query }));
    guidance.open();
    // There is nothing to watch in a pause.
    if (!prefersStill()) experiment.do("pause", { paused: false });
    find(".symptoms").scrollIntoView({ block: "nearest" });
  };
  const markIfOpen = (choice: HTMLElement, id: string): void =>
    guidance.watch(() => setAttribute(choice, "aria-current", String(guidance.holds && guidance.opened?.id === id)));

  for (const { id, about, query } of experiment.schema.symptoms) {
    const link = find(`.symptoms [data-experiment=${id}]`);
    link.title = about;
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      start(query);
    });
    markIfOpen(link, id);
  }
  for (const { id, name, about, query } of experiment.schema.moreExperiments) {
    const choice = button(el("strong", {}, name), () => start(query));
    choice.append(el("span", {}, about));
    find(".presets").append(choice);
    markIfOpen(choice, id);
  }
}
