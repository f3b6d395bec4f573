import { Snippet } from "../common/copy";
import { button, el, find, setText, showText, unbroken } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import type { Notices } from "../common/figure/notices";
import type { Panel } from "../common/generated";
import * as words from "../common/words";
import type { Address } from "./address";

/** Scrolls to the bar and the pictures under it, unless they are in sight. On a phone they are far from the section. */
function revealPictures(bar: HTMLElement): void {
  if (bar.getBoundingClientRect().top < 0) find(".bench").scrollIntoView();
}

/** Adds the buttons that record and replay a flight. Those that end either are in a bar above the pictures. */
export function mountRecorder(
  experiment: Experiment,
  section: HTMLDetailsElement,
  address: Address,
  notices: Notices,
): void {
  const progress = el("p", { class: "flight", hidden: true });
  const problem = el("p", { class: "problem", role: "alert", hidden: true });
  const link = new Snippet(words.lab.flightLink, 2);
  const pasted = el("input", { placeholder: "r1-…", "aria-label": words.lab.pasteFlight, autocomplete: "off" });
  const banner = el("p");
  const bar = el("div", { class: "flight-bar", hidden: true }, banner);
  let flight: Panel["recorder"] | undefined;
  /** What the link was last made from. */
  let linked = "";

  /** Starts a recording or a replay, where the reader can see it. Returns whether it started. */
  const start = (command: () => string | undefined): boolean => {
    address.keepPresent(() => showText(problem, command()));
    if (!problem.hidden) return false;
    experiment.refresh();
    revealPictures(bar);
    return true;
  };
  const replay = (text: string): boolean => start(() => experiment.do("replay", { text }));

  const record = button(words.lab.record, () => {
    if (!start(() => experiment.do("record"))) return;
    experiment.do("pause", { paused: false });
    (document.querySelector<HTMLElement>(".scene[tabindex]") ?? end).focus({ preventScroll: true });
  });
  const again = button(words.lab.replay, () => replay(flight?.text ?? ""));
  // One button for both, so that it keeps the focus as a recording turns into its replay.
  const end = button(undefined, () => {
    if (flight?.active) {
      experiment.do("stop-recording");
      experiment.refresh();
      replay(flight.text);
    } else {
      replay("");
      find(".transport button").focus({ preventScroll: true });
    }
  });
  const form = el(
    "form",
    { class: "paste" },
    el("span", { class: "field wide" }, pasted),
    el("button", {}, words.lab.open),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    replay(/[?&]inputs=([^&#]*)/.exec(pasted.value)?.[1] ?? pasted.value);
  });
  bar.append(end);
  find(".stage").before(bar);
  find(".recorder", section).append(
    el("div", { class: "buttons" }, record, again),
    progress,
    link.element,
    form,
    problem,
  );

  experiment.on("panel", (panel) => {
    if (panel.recorder.cut && flight?.active) {
      section.open = true;
      notices.raise("flight", panel.recorder.progress);
    } else if (!panel.recorder.cut) {
      notices.set("flight", undefined);
    }
    flight = panel.recorder;
    if (bar.hidden === Boolean(flight.banner)) bar.hidden = !flight.banner;
    if (!bar.hidden) {
      bar.toggleAttribute("data-recording", flight.active);
      setText(banner, unbroken(flight.banner));
      setText(end, flight.active ? words.lab.stop : words.lab.endReplay);
      end.classList.toggle("primary", flight.active);
    }
    if (!section.open) return;
    record.disabled = flight.active;
    again.hidden = link.element.hidden = flight.active || !flight.text;
    showText(progress, flight.progress);
    if (link.element.hidden || linked === experiment.setup.query + flight.text) return;
    linked = experiment.setup.query + flight.text;
    link.field.value = address.link(undefined, experiment.program.command("flight-query"));
  });
  section.open ||= experiment.text("inputs") !== "";
  section.addEventListener("toggle", () => experiment.refresh());
}
