// The lesson's "fix this loop" exercises. The lesson downloads this when its reader starts one.

import { button, el, find, icon } from "../common/dom";
import { loadModule } from "../common/program/load";
import { Program } from "../common/program/program";
import { inTab } from "../common/storage";
import { type Checked, Checker } from "./checker";
import { Editor } from "./editor";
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

/** The fix is left out, as finding it is the exercise. */
function marking({ card, refusal }: Checked): Node[] {
  if (!card) return refusal ? [refusalOf(refusal)] : [];
  const faults = card.findings.filter(({ severity }) => severity !== "note");
  if (faults.length === 0)
    return [el("p", {}, el("strong", {}, icon("steady"), "Right. "), `${card.headline}. ${card.summary}`)];
  return [
    el("p", {}, el("strong", {}, "Not yet.")),
    el("ul", { class: "faults" }, ...faults.map((fault) => findingOf({ ...fault, fix: "" }))),
  ];
}

window.startExercise = (box: HTMLElement, key: string, focus: boolean): void => {
  const pre = find("pre", box);
  const original = `${pre.textContent}\n`;
  const reply = el("div", { class: "reply", role: "status" });
  const elsewhere = el("a", { href: "check.html" }, "See it on every device");
  let version = 0;
  const changed = (): void => {
    version++;
    reply.replaceChildren();
    editor.mark(undefined);
    inTab.remove(key);
    // Where the code cannot be kept, this page has to stay.
    elsewhere.target = editor.text === original || inTab.set(key, editor.text) ? "" : "_blank";
    void pack({ source: editor.text, corrections: {} }).then((packed) =>
      elsewhere.setAttribute("href", `check.html#code=${packed}`),
    );
  };
  // CodeMirror allows no change while it is telling of one.
  const editor = new Editor(`Code: ${find("h3", box).textContent}`, inTab.get(key) ?? original, () =>
    queueMicrotask(changed),
  );
  const mark = async (): Promise<void> => {
    const own = ++version;
    delete reply.dataset.right;
    reply.replaceChildren("Running it on every device…");
    const checked = await checker.check(editor.text, {}, () => own === version);
    if (own !== version) return;
    editor.mark(checked.refusal?.line);
    reply.dataset.right = String(checked.card?.health === "good");
    reply.replaceChildren(...marking(checked));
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
