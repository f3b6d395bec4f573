import { button, escapeHtml, find } from "../dom";
import { BANDS, reservedHeight } from "../element/size";
import type { Experiment } from "../figure/experiment";
import * as words from "../words";
import type { Address } from "./address";
import { copyButton, Snippet } from "./copy";

const IFRAME_WIDTH = 640;

/** A plain iframe cannot fit itself, so it gets the most that it needs at its own width or on any narrower screen. */
function iframeHeight(settings: URLSearchParams): number {
  const widths = BANDS.filter((width) => width <= IFRAME_WIDTH);
  return Math.max(...widths.map((width) => reservedHeight((key) => settings.get(key), width)));
}

/** Adds the buttons for a link and an embed to the page's header. */
export function mountShare(experiment: Experiment, address: Address): void {
  const dialog = find<HTMLDialogElement>("#share");
  const link = new Snippet(words.lab.link, 2);
  const element = new Snippet(words.lab.twoLines, 3);
  const frame = new Snippet(words.lab.iframe, 3);
  find(".snippets", dialog).append(element.element, frame.element, link.element);

  const open = (): void => {
    const settings = new URLSearchParams(experiment.setup.query);
    const attributes = [...settings].map(([key, value]) => ` ${key}="${escapeHtml(value)}"`).join("");
    const script = escapeHtml(new URL("steplab.js", location.href).href);
    link.field.value = address.link();
    element.field.value = `<script src="${script}" defer></script>\n<step-lab${attributes}></step-lab>`;
    frame.field.value =
      `<iframe src="${escapeHtml(address.link("embed.html"))}" title="${escapeHtml(words.element.title)}" ` +
      `width="${IFRAME_WIDTH}" height="${iframeHeight(settings)}" ` +
      `style="border:0;border-radius:12px;max-width:100%" loading="lazy"></iframe>`;
    find(".local", dialog).hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    find(".no-capture", dialog).hidden = !experiment.setup.captured;
    dialog.showModal();
  };
  const byHand = (): void => {
    open();
    link.select();
  };
  const copy = copyButton(words.lab.copyLink, () => address.link(), byHand);
  // A reader who copies a link to a capture has to be told what is missing from it.
  copy.addEventListener("click", () => experiment.setup.captured && byHand());
  find(".share").replaceChildren(copy, button(words.lab.embed, open));
}
