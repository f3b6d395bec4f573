// The lesson's exercises, each a loop or a game to fix. The lesson downloads this when its reader starts one.

import { Editor } from "../common/code/editor";
import { button, el, find, icon } from "../common/dom";
import type { Symptom } from "../common/generated";
import { loadModule } from "../common/program/load";
import { Program } from "../common/program/program";
import { inTab } from "../common/storage";
import { type Checked, Checker, type Corrections } from "./checker";
import { pasted } from "./game/game";
import { pack } from "./link";
import { findingOf, refusalOf } from "./report";

let program: Promise<Program> | undefined;
let failedBefore = false;

const checker = new Checker(() => {
  program ??= loadModule(PROGRAMS.check, failedBefore, () => {}).then(
    (module) => Program.start(module),
    (error) => {
      [program, failedBefore] = [undefined, true];
      throw error;
    },
  );
  return program;
});

/** No fix is tried, as finding it is the exercise. */
function markingOf({ card, refusal, marking }: Checked): Node[] {
  if (!card || !marking) return refusal ? [refusalOf(refusal)] : [];
  if (marking.right) return [el("p", {}, el("strong", {}, icon("steady"), "Right. "), marking.text)];
  const faults = card.findings.filter((_, n) => marking.faults.includes(n));
  return [
    el("p", {}, el("strong", {}, "Not yet. "), marking.text),
    el("ul", { class: "faults" }, ...faults.map((fault) => findingOf(fault))),
  ];
}

window.startExercise = (box: HTMLElement, key: string, focus: boolean): void => {
  const pre = find("pre", box);
  const original = `${pre.textContent}\n`;
  const symptom = box.dataset.symptom as Symptom;
  const ownGame = symptom === "differs" ? pasted(original) : undefined;
  // A loop's exercise says what its `update` takes, so an answer cannot choose another unit.
  const corrections: Corrections = ownGame ? {} : { unit: "ms" };
  const reply = el("div", { class: "reply", role: "status" });
  const elsewhere = el("a", { href: "check.html" }, "See it on every device");
  let marking = new AbortController();
  const changed = (): void => {
    marking.abort();
    reply.replaceChildren();
    editor.mark([]);
    inTab.remove(key);
    // Where the code cannot be kept, this page has to stay.
    elsewhere.target = editor.text === original || inTab.set(key, editor.text) ? "" : "_blank";
    void pack({ source: editor.text, corrections }).then((packed) =>
      elsewhere.setAttribute("href", `check.html#code=${packed}`),
    );
  };
  // CodeMirror allows no change while it is telling of one.
  const editor = new Editor(`Code: ${find("h3", box).textContent}`, inTab.get(key) ?? original, () =>
    queueMicrotask(changed),
  );
  const mark = async (): Promise<void> => {
    marking.abort();
    marking = new AbortController();
    const { signal } = marking;
    delete reply.dataset.right;
    reply.replaceChildren("Running it on every device…");
    const checked = await checker.check({ game: pasted(editor.text), original: ownGame, corrections, symptom, signal });
    if (signal.aborted) return;
    editor.mark(checked.refusal?.line ? [checked.refusal.line] : []);
    reply.dataset.right = String(Boolean(checked.marking?.right));
    reply.replaceChildren(...markingOf(checked));
  };
  const again = (): void => {
    editor.load(original);
    changed();
  };
  pre.replaceWith(editor.element);
  const buttons = find(".buttons", box);
  buttons.replaceChildren(
    button("Check", () => void mark(), { class: "primary" }),
    button("Start again", again),
    elsewhere,
  );
  buttons.after(reply);
  changed();
  if (focus) editor.focus();
};
