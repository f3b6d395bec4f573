import { copyButton } from "../common/copy";
import { button, el, setAttribute, setText } from "../common/dom";
import * as words from "../common/words";
import { SNIPPETS } from "./snippets";

/** Makes the tabs of code that logs frame times. */
export function makeLogging(): HTMLElement {
  const text = el("code");
  const box = el("pre", { tabindex: 0, role: "group" }, text);
  const copy = copyButton(
    words.lab.copy,
    () => text.textContent ?? "",
    () => getSelection()?.selectAllChildren(text),
  );
  const tabs = Object.entries(SNIPPETS).map(([name, code]) => {
    const tab = button(name, () => {
      for (const each of tabs) setAttribute(each, "aria-pressed", String(each === tab));
      setText(text, code);
      box.ariaLabel = name;
    });
    return tab;
  });
  tabs[0]?.click();
  return el(
    "div",
    { class: "listings" },
    el("div", { class: "pickers" }, el("div", { class: "buttons" }, ...tabs)),
    el("div", { class: "listing" }, copy, box),
  );
}
