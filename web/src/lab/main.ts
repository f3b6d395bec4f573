import "../../styles/lab.css";
import "./language";
import { mountCapture } from "../capture/section";
import { makeControl } from "../controls/make";
import { makeTransport } from "../controls/transport";
import { find } from "../dom";
import type { Status } from "../element/api";
import { applyTheme, boot, early, pairsOf } from "../figure/boot";
import { Experiment } from "../figure/experiment";
import { Figure } from "../figure/figure";
import { ALL_LANES } from "../generated";
import { Address } from "./address";
import { LaneEditor } from "./editor";
import { mountExperiments } from "./experiments";
import { Intro } from "./intro";
import { addLaneDetails, isLedgerOpen } from "./lane-details";
import { mountReplay } from "./replay";
import { mountShare } from "./share";
import { makeTimeline } from "./timeline";

declare global {
  interface Window {
    /** Set while the lab is running. */
    steplab?: { status(): Status };
  }
}

async function main(): Promise<void> {
  const pairs = pairsOf(location.search);
  applyTheme(early(pairs, "theme"));
  const stage = find(".stage");
  const { program, painter } = await boot(find(".boot", stage), early(pairs, "painter") !== "canvas");

  const experiment = new Experiment(program, pairs);
  const address = new Address(experiment);
  const editor = new LaneEditor(experiment, find<HTMLDetailsElement>("#editor"));
  const figure = new Figure(experiment, painter, {
    stage,
    watched: find(".lab"),
    decorate: (card, signal) => addLaneDetails(experiment, card, editor, signal),
  });
  experiment.extras = () => ({ findings: true, timeline: true, ledger: isLedgerOpen() });

  for (const slot of document.querySelectorAll<HTMLElement>("[data-controls]")) {
    slot.replaceChildren(...(slot.dataset.controls ?? "").split(" ").map((key) => editor.control(key)));
  }
  find(".toolbar").replaceChildren(
    makeControl(experiment, "scene").element,
    makeTimeline(experiment),
    makeTransport(experiment),
  );
  mountExperiments(experiment, find("#experiments .presets"), new Intro(experiment), () => editor.select(ALL_LANES));
  mountReplay(experiment, find<HTMLDetailsElement>("#replay"), address);
  mountShare(experiment, address);
  mountCapture(experiment, find("#capture"));
  address.follow(pairs, figure.notices);

  for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
  window.steplab = { status: () => experiment.status() };
}

void main();
