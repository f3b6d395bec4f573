import { makeControl } from "../common/controls/make";
import { makeTimeline } from "../common/controls/timeline";
import { makeTransport } from "../common/controls/transport";
import { el, find, showText } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";
import { Figure } from "../common/figure/figure";
import type { Notices } from "../common/figure/notices";
import { zoomToFit } from "../common/figure/projector";
import type { Painter } from "../common/paint/painter";
import * as words from "../common/words";
import { posterMover, removePosters } from "./early-lanes";
import type { LaneEditor } from "./editor";
import type { Guidance } from "./guide";
import { addLaneDetails, isOpen, reveal } from "./lane-details";
import type { Views } from "./views";

/** Says of each lane whether it is there as the fault or as the cure, for as long as that is so. */
function showRoles(guidance: Guidance): void {
  const roles = [...document.querySelectorAll<HTMLElement>(".lane .role")];
  const cures = (guidance.holds && guidance.opened?.cures) || 0;
  roles.forEach((role, lane) => {
    const text = lane < roles.length - cures ? words.lab.fault : words.lab.cure;
    showText(role, cures ? text : "");
  });
}

/** Builds the lanes' cards, and the toolbar above them. */
export function mountLanes(
  experiment: Experiment,
  painter: Painter,
  { editor, views, guidance, notices }: { editor: LaneEditor; views: Views; guidance: Guidance; notices: Notices },
): void {
  const movePoster = posterMover();
  const figure = new Figure(experiment, painter, {
    stage: find(".stage"),
    notices,
    watched: find(".lab"),
    // Three or four lanes take the whole width, and the controls go under them.
    screen: { element: find(".lab"), zoom: () => zoomToFit(experiment.setup.lanes.length > 2 ? 1080 : 800, 520) },
    parts: () => ["title", "scene", "verdict", views.shown],
    plain: () => !isOpen("details"),
    decorate: (card, signal) => {
      movePoster(card.scene);
      find(".traits", card.header).before(el("p", { class: "role", hidden: true }));
      addLaneDetails(experiment, card, editor, views.tabs(signal), signal);
    },
  });
  // The first panel comes with the first picture.
  const waiting = new AbortController();
  waiting.signal.addEventListener("abort", removePosters);
  experiment.on("panel", () => waiting.abort(), waiting.signal);
  views.addEventListener("change", () => figure.arrange());
  guidance.watch(() => showRoles(guidance));
  experiment.extras = () => ({ findings: isOpen("details"), timeline: true, ledger: isOpen("ledger") });

  find(".toolbar").append(
    makeControl(experiment, "scene").element,
    makeTimeline(experiment, () => figure.projector.on || reveal("ledger")),
    makeTransport(experiment, figure.projector.button),
    figure.projector.keys,
  );
}
