// A link with ?exercise=ID shows that exercise alone, with no answer and no lesson round it to give one.

import { copyButton } from "../common/copy";
import { el, find } from "../common/dom";

const KEY = "exercise";

/** Gives an exercise a button that copies that link. */
export function offerLink(box: HTMLElement): void {
  const address = new URL(`?${KEY}=${box.id}`, location.href).href;
  const row = el("p", { class: "homework" });
  const byHand = (): void => row.replaceChildren(el("a", { href: address }, address));
  row.append(copyButton("Copy a link without the answer", () => address, byHand));
  box.append(row);
}

/** Cuts the page down to the exercise that its address asks for, and returns whether it did. */
export function showAlone(): boolean {
  const id = new URLSearchParams(location.search).get(KEY);
  if (id === null) return false;
  const box = [...document.querySelectorAll<HTMLElement>(".exercise")].find((each) => each.id === id.trim());
  const back = el("a", { href: location.pathname }, "Read the lesson");
  const alone = el("section", { class: "alone" });
  if (box) {
    const title = find("h3", box);
    document.title = `${title.textContent}: a Steplab exercise`;
    title.ariaLevel = "2";
    find("details", box).remove();
    alone.append(el("h1", {}, "Fix this bug"), find("#exercises > p"), box);
  } else {
    alone.append(
      el("h1", {}, "No such exercise"),
      el("p", {}, `This page has no exercise “${id}”. Check the link.`),
      back,
    );
  }
  for (const section of document.querySelectorAll("main > section")) section.remove();
  find("main").append(alone);
  return true;
}
