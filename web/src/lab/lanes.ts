import { makeControl } from "../common/controls/make";
import { makeTimeline } from "../common/controls/timeline";
import { makeTransport } from "../common/controls/transport";
import { find } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { Figure } from "../common/figure/figure";
import type { Notices } from "../common/figure/notices";
import type { Painter } from "../common/paint/painter";
import { posterMover, removePosters } from "./early-lanes";
import type { LaneEditor } from "./editor";
import { addLaneDetails, isLedgerOpen, openEverywhere } from "./lane-details";
import type { Views } from "./views";

/** Builds the lanes' cards, and the toolbar above them. */
export function mountLanes(
  experiment: Experiment,
  painter: Painter,
  editor: LaneEditor,
  views: Views,
  notices: Notices,
): void {
  const movePoster = posterMover();
  const figure = new Figure(experiment, painter, {
    stage: find(".stage"),
    notices,
    watched: find(".lab"),
    parts: () => ["title", "scene", "gauge", "verdict", "numbers", views.shown],
    decorate: (card, signal) => {
      movePoster(card.scene);
      card.element.append(views.tabs(signal));
      addLaneDetails(experiment, card, editor, signal);
    },
  });
  // The first panel comes with the first picture.
  const waiting = new AbortController();
  waiting.signal.addEventListener("abort", removePosters);
  experiment.on("panel", () => waiting.abort(), waiting.signal);
  views.addEventListener("change", () => figure.arrange());
  experiment.extras = () => ({ findings: true, timeline: true, ledger: isLedgerOpen() });

  find(".toolbar").append(
    makeControl(experiment, "scene").element,
    makeTimeline(experiment, () => openEverywhere("ledger", true)),
    makeTransport(experiment),
  );
}
