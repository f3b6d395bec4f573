// The part of the lab that needs no program: the lanes' cards and the main controls. The build runs this too, and
// writes the result into index.html.

import { makeControl } from "../common/controls/make";
import { makeTimeline } from "../common/controls/timeline";
import { makeTransport } from "../common/controls/transport";
import { el, find } from "../common/dom";
import { Experiment } from "../common/figure/experiment";
import { Figure } from "../common/figure/figure";
import type { Pair } from "../common/generated";
import type { Painter } from "../common/paint/painter";
import { LaneEditor } from "./editor";
import { Intro } from "./intro";
import { addLaneDetails, isLedgerOpen, openEverywhere } from "./lane-details";
import { Placeholder } from "./placeholder";
import { Posters } from "./posters";
import { Views } from "./views";

export interface FirstScreen {
  experiment: Experiment;
  figure: Figure;
  editor: LaneEditor;
  views: Views;
  intro: Intro;
}

/** Gives each of these boxes the controls that it lists. */
export function fillControls(editor: LaneEditor, selector: string): void {
  for (const slot of document.querySelectorAll<HTMLElement>(selector)) {
    slot.replaceChildren(...(slot.dataset.controls ?? "").split(" ").map((key) => editor.control(key)));
  }
}

export function mountFirstScreen(pairs: Pair[]): FirstScreen {
  const replies = PLACEHOLDER[document.documentElement.lang] ?? PLACEHOLDER.en;
  const experiment = new Experiment(new Placeholder(replies), { pairs });
  const editor = new LaneEditor(experiment, find<HTMLDetailsElement>("#editor"));
  const views = new Views(experiment);
  const posters = new Posters(experiment);
  const idle: Painter = { canvas: el("canvas"), broken: false, resize() {}, paint() {} };
  const figure = new Figure(experiment, idle, {
    stage: find(".stage"),
    watched: find(".lab"),
    parts: () => ["title", "scene", "gauge", "verdict", "numbers", views.shown],
    decorate: (card, signal) => {
      posters.add(card.scene);
      card.element.append(views.tabs(signal));
      addLaneDetails(experiment, card, editor, signal);
    },
  });
  views.addEventListener("change", () => figure.arrange());
  experiment.extras = () => ({ findings: true, timeline: true, ledger: isLedgerOpen() });

  fillControls(editor, "section[data-controls]");
  find(".toolbar").replaceChildren(
    makeControl(experiment, "scene").element,
    makeTimeline(experiment, () => openEverywhere("ledger", true)),
    makeTransport(experiment),
  );
  return { experiment, figure, editor, views, intro: new Intro(experiment) };
}
