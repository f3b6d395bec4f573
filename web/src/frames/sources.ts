import type { Source } from "../common/captures/kept";
import { button, el, uniqueId } from "../common/dom";
import { acceptDrops } from "../common/drop";
import { whyMissing } from "../common/missing";
import { LoadError } from "../common/program/load";
import * as words from "../common/words";
import { RECORD_SECONDS, recordFrames } from "./record";
import type { Attempt, Task } from "./task";

type Open = (name: string, file: Blob, attempt: Attempt) => Promise<void>;

const SAMPLE = "sample-frames.csv";

function makePaste(task: Task, open: Open): { toggle: HTMLElement; form: HTMLElement } {
  const field = el("textarea", { rows: 5, spellcheck: "false", required: true, placeholder: "16.7\n16.6\n48.2" });
  const form = el(
    "form",
    { id: uniqueId(), class: "paste", hidden: true },
    el("label", {}, words.capture.pasteHelp, field),
    el("button", { class: "primary" }, words.capture.read),
  );
  const show = (shown: boolean): void => {
    if (form.contains(document.activeElement)) toggle.focus({ preventScroll: true });
    form.hidden = !shown;
    toggle.ariaExpanded = String(shown);
    if (shown) field.focus();
  };
  const toggle = button(words.capture.paste, () => show(Boolean(form.hidden)), {
    "aria-expanded": "false",
    "aria-controls": form.id,
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    task.start(async (attempt) => {
      await open(words.capture.pasted, new Blob([field.value]), attempt);
      show(false);
    });
  });
  return { toggle, form };
}

function makeRecord(task: Task, open: Open): HTMLElement {
  return button(words.capture.record, () => {
    // If the program then fails to load, trying again needs no second recording.
    let frames: Blob | undefined;
    task.start(async (attempt) => {
      frames ??= await recordFrames(
        attempt.signal,
        attempt.stage(words.fill(words.capture.recording, { seconds: RECORD_SECONDS })),
      );
      await open(words.capture.recorded, frames, attempt);
    });
  });
}

function makeSample(task: Task, open: Open): HTMLElement {
  return button(words.capture.trySample, () =>
    task.start(async (attempt) => {
      attempt.stage(words.capture.reading);
      const response = await fetch(SAMPLE, { signal: attempt.signal }).catch(() => undefined);
      const address = new URL(SAMPLE, location.href).href;
      if (!response?.ok) throw new LoadError(whyMissing(address, words.capture.noSample));
      await open(words.capture.sample, await response.blob(), attempt);
    }),
  );
}

/** Fills `box` with the ways to bring frames: drop, choose, paste, record and the sample. */
export function mountSources(
  box: HTMLElement,
  task: Task,
  read: (source: Source, attempt: Attempt) => Promise<void>,
): void {
  const open: Open = (name, blob, attempt) => read({ name, blob, choices: {}, stream: 0 }, attempt);
  const openFiles = ([file, ...others]: File[]): void => {
    if (!file) return;
    task.start(async (attempt) => {
      if (others.length > 0) throw new Error(words.capture.oneFile);
      await open(file.name, file, attempt);
    });
  };
  const picker = el("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    openFiles([...(picker.files ?? [])]);
    // The same file may be chosen again once it has been fixed.
    picker.value = "";
  });
  const paste = makePaste(task, open);
  box.append(
    el(
      "div",
      { class: "buttons" },
      button(words.capture.choose, () => picker.click(), { class: "primary" }),
      paste.toggle,
      makeRecord(task, open),
      makeSample(task, open),
    ),
    el("p", { class: "help" }, words.capture.dropHelp),
    picker,
    paste.form,
    task.element,
  );
  acceptDrops(words.capture.drop, (files) => {
    openFiles(files);
    scrollTo(0, 0);
  });
}
