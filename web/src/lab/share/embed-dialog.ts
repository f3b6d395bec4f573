import { copyButton, Snippet } from "../../common/copy";
import { button, el, find } from "../../common/dom";
import type { Experiment } from "../../common/figure/experiment";
import { KEYS } from "../../common/generated";
import { type Catalogue, fetchLanguage, layers } from "../../common/language";
import * as words from "../../common/words";
import { defineStepLab } from "../../element/step-lab";
import type { Address } from "../address";
import { type Chosen, offerChoices, readChoices } from "./choices";
import { FormMemory } from "./form-memory";
import { posterOf } from "./poster";
import { elementSnippet, iframeSnippet } from "./snippets";

/** Lets an author make the experiment into a figure, see it run, and copy it. */
class EmbedDialog {
  readonly link = new Snippet(words.lab.link, 2);
  private readonly dialog = find<HTMLDialogElement>("#share");
  private readonly form = find<HTMLFormElement>(".choices", this.dialog);
  private readonly memory = new FormMemory(this.form);
  private readonly element = new Snippet(words.lab.twoLines, 4);
  private readonly frame = new Snippet(words.lab.iframe, 3);
  private readonly preview = el("step-lab", { label: words.share.preview });
  /** The languages that have been downloaded for a fallback. */
  private readonly catalogues = new Map<string, Catalogue>();

  constructor(
    private readonly experiment: Experiment,
    private readonly address: Address,
  ) {
    find(".snippets", this.dialog).append(this.element.element, this.frame.element, this.link.element);
    this.form.addEventListener("input", () => this.update());
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.dialog.addEventListener("close", () => this.preview.remove());
  }

  open(): void {
    const { dialog, experiment } = this;
    offerChoices(this.form, experiment);
    this.memory.restore();
    this.link.field.value = this.address.link();
    find(".local", dialog).hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    defineStepLab(new URL("embed.html", location.href));
    this.update();
    dialog.showModal();
    find(".preview", dialog).append(this.preview);
  }

  private update(): void {
    const chosen = readChoices(this.form, this.experiment);
    const { preview } = this;
    for (const key of KEYS) {
      const value = chosen.settings.get(key);
      if (value === null) preview.removeAttribute(key);
      else if (value !== preview.getAttribute(key)) preview.setAttribute(key, value);
    }
    preview.toggleAttribute("paused", chosen.paused);
    preview.removeAttribute("style");
    for (const [name, value] of chosen.style) preview.style.setProperty(name, value);
    this.write(chosen);
  }

  private write(chosen: Chosen): void {
    const language = chosen.settings.get("lang") ?? this.experiment.text("lang");
    const catalogue = this.catalogues.get(language) ?? {};
    if (!this.catalogues.has(language)) {
      this.catalogues.set(language, catalogue);
      void fetchLanguage(language).then((fetched) => Object.assign(catalogue, fetched) && this.update());
    }
    // Commas need no escaping, and are easier to read.
    const query = `${chosen.settings}`.replaceAll("%2C", ",");
    const { program } = this.experiment;
    // What is copied is in the figure's language, which may not be this page's.
    program.command("words", [catalogue]);
    const poster = chosen.poster ? posterOf(chosen, this.experiment) : undefined;
    const standIn = program.command("stand-in");
    program.command("words", layers);
    if (!standIn) return;
    this.element.field.value = elementSnippet(chosen, {
      ...standIn,
      link: this.address.link(undefined, query),
      poster,
    });
    this.frame.field.value = iframeSnippet(chosen, this.address.link("embed.html", query), standIn.title);
  }
}

/** Adds the buttons for a link and an embed to the page's header. */
export function mountShare(experiment: Experiment, address: Address): void {
  const dialog = new EmbedDialog(experiment, address);
  const byHand = (): void => {
    dialog.open();
    dialog.link.select();
  };
  find(".share").replaceChildren(copyButton(words.lab.copyLink, () => address.link(), byHand));
  // The style sheet shows one of these: a narrow phone's header has no room.
  for (const place of [".share", ".footing"]) {
    find(place).append(button(words.lab.embed, () => dialog.open(), { class: "embed" }));
  }
}
