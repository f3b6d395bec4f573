// For a game that cannot be dropped in: a few lines that make it run as on another display, where it is.

import { Snippet } from "../common/copy";
import { el, uniqueId } from "../common/dom";
import * as words from "../common/words";

const RATES = [30, 75, 120, 144, 240];

export function linesFor(hz: number): string {
  return `// For testing: runs this page as on a ${hz} Hz display.
(() => {
  const nextFrame = window.requestAnimationFrame.bind(window);
  const clock = performance.now.bind(performance), date = Date.now;
  let asked = new Map(), id = 1e6, due, behind = 0;
  window.requestAnimationFrame = (step) => (asked.set(++id, step), id);
  window.cancelAnimationFrame = (old) => asked.delete(old);
  performance.now = () => clock() - behind;
  Date.now = () => Math.floor(date() - behind);
  nextFrame(function frame(now) {
    nextFrame(frame);
    if (!(now - due < 250)) due = now;
    for (; due <= now; due += 1000 / ${hz}) {
      const steps = asked;
      asked = new Map();
      behind = clock() - due;
      for (const step of steps.values()) step(due);
    }
  });
})();`;
}

export function offerLines(section: HTMLElement): void {
  const snippet = new Snippet(words.checker.lines, 8);
  const options = RATES.map((hz) =>
    el("option", { value: hz, selected: hz === 144 }, words.fill(words.checker.rate, { hz })),
  );
  const picker = el("select", { id: uniqueId() }, ...options);
  picker.onchange = () => {
    snippet.field.value = linesFor(Number(picker.value));
  };
  snippet.field.value = linesFor(144);
  section.append(
    el("div", { class: "control-row" }, el("label", { for: picker.id }, words.checker.runAs), picker),
    snippet.element,
  );
}
