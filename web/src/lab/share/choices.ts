import { el } from "../../common/dom";
import type { Experiment } from "../../common/figure/experiment";
import { USUAL_CONTROLS } from "../../common/generated";
import { channels, resolve } from "../../common/paint/palette";
import * as words from "../../common/words";
import { group, menu, partTicks, tick, tickedParts } from "./fields";

/** What an author has chosen for a figure. */
export interface Chosen {
  settings: URLSearchParams;
  /** The `--steplab-` properties, by their full names. */
  style: [string, string][];
  paused: boolean;
  poster: boolean;
}

const OFFERED_CONTROLS = [...USUAL_CONTROLS, "blend", "display", "speed"];

function hexOf(colour: string): string {
  const bytes = channels(resolve(colour, document.body)).slice(0, 3);
  return `#${bytes
    .map((each) =>
      Math.round(255 * each)
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;
}

function colour(name: string, label: string, token: string): HTMLElement {
  const input = el("input", { type: "color", name: `--steplab-${name}`, value: hexOf(`var(${token})`) });
  return el("label", { class: "tick" }, input, label);
}

/** Fills the form with the lab's present settings. */
export function offerChoices(form: HTMLFormElement, experiment: Experiment): void {
  const { lanes, parts } = experiment.setup;
  const { split, shared } = experiment.opened;
  const controls = [...split, ...shared];
  const setting = (key: string): HTMLElement =>
    menu(key, experiment.def(key).label, experiment.def(key).choices, experiment.text(key));
  const language = experiment.def("lang");
  const languages = [{ value: "", label: words.share.asPage }, ...language.choices];
  const fonts = [
    { value: "", label: words.share.sans },
    { value: "Georgia, serif", label: words.share.serif },
    { value: "ui-monospace, monospace", label: words.share.mono },
  ];
  form.replaceChildren(
    group(experiment.def("show").label, ...partTicks(parts, true)),
    group(
      experiment.def("controls").label,
      ...[...new Set([...controls, ...OFFERED_CONTROLS])]
        .sort((a, b) => Number(USUAL_CONTROLS.includes(b)) - Number(USUAL_CONTROLS.includes(a)))
        .map((value) => tick("controls", { value, label: experiment.def(value).label }, controls.includes(value))),
    ),
    group(
      experiment.def("titles").label,
      ...lanes.map(({ letter, title, ownTitle }) =>
        el(
          "label",
          { class: "titled", "data-lane": letter },
          el("span", { class: "badge" }, letter),
          el("input", { name: "titles", value: ownTitle, placeholder: title, maxlength: 60, autocomplete: "off" }),
        ),
      ),
    ),
    group(
      words.share.look,
      setting("layout"),
      setting("theme"),
      menu("lang", language.label, languages, experiment.text("lang").replace(language.default, "")),
      menu("--steplab-font", words.share.font, fonts, ""),
      colour("background", words.share.background, "--card"),
      colour("text", words.share.text, "--text"),
      ...lanes.map(({ letter }) =>
        colour(
          `lane-${letter.toLowerCase()}`,
          words.fill(words.control.lane, { letter }),
          `--ink-${letter.toLowerCase()}`,
        ),
      ),
      tick("clear", { value: "on", label: words.share.clear }, false),
    ),
    group(
      words.share.loading,
      tick("paused", { value: "on", label: words.share.paused }, false),
      tick("poster", { value: "on", label: words.share.poster }, false),
    ),
  );
}

export function readChoices(form: HTMLFormElement, experiment: Experiment): Chosen {
  const data = new FormData(form);
  const settings = new URLSearchParams(experiment.setup.query);
  const titles = data.getAll("titles").map((title) => `${title}`.trim());
  const values = {
    show: tickedParts(form),
    controls: data.getAll("controls").join() || "none",
    titles: experiment.program.command("titles", titles) ?? "",
    layout: `${data.get("layout")}`,
    theme: `${data.get("theme")}`,
    lang: `${data.get("lang")}`,
  };
  for (const [key, value] of Object.entries(values)) {
    // English is the default only where the page around names no other language.
    if (value === (key === "lang" ? "" : experiment.def(key).default)) settings.delete(key);
    else settings.set(key, value);
  }

  const style = new Map<string, string>();
  for (const field of form.querySelectorAll<HTMLInputElement>("[name^='--']")) {
    if (field.value !== (field.defaultValue ?? "")) style.set(field.name, field.value);
  }
  if (data.has("clear")) style.set("--steplab-background", "transparent");
  return { settings, style: [...style], paused: data.has("paused"), poster: data.has("poster") };
}
