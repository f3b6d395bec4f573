import "../../styles/lab.css";
import "./locale";
import { makeControl } from "../controls/make";
import { makeTimeline } from "../controls/timeline";
import { makeTransport } from "../controls/transport";
import { button, find } from "../dom";
import { boot, early } from "../figure/boot";
import { Experiment } from "../figure/experiment";
import { Figure } from "../figure/figure";
import { ALL_LANES } from "../generated";
import { preparePage } from "../page";
import { mountShare } from "../share/embed-dialog";
import { PictureDialog } from "../share/picture-dialog";
import * as words from "../words";
import { Address } from "./address";
import { LaneEditor } from "./editor";
import { mountExperiments } from "./experiments";
import { keepPicturesInSight } from "./in-sight";
import { Intro } from "./intro";
import { addLaneDetails, isLedgerOpen, openEverywhere } from "./lane-details";
import { mountReplay } from "./replay";
import { followCaptureAnchor, forwardDrops } from "./to-frames";
import { Views } from "./views";

async function main(): Promise<void> {
  const pairs = await preparePage();
  if (followCaptureAnchor()) return;
  // A file may be dropped while the lab is still loading.
  let complain = (message: string): void => console.warn(message);
  forwardDrops((message) => complain(message));
  const stage = find(".stage");
  const { program, painter } = await boot(find(".boot", stage), early(pairs, "painter") !== "canvas");

  const experiment = new Experiment(program, { pairs });
  const address = new Address(experiment);
  const editor = new LaneEditor(experiment, find<HTMLDetailsElement>("#editor"));
  const views = new Views(experiment);
  const figure = new Figure(experiment, painter, {
    stage,
    watched: find(".lab"),
    parts: () => ["title", "scene", "gauge", "verdict", "numbers", views.shown],
    decorate: (card, signal) => {
      card.element.append(views.tabs(signal));
      addLaneDetails(experiment, card, editor, signal);
    },
  });
  views.addEventListener("change", () => figure.arrange());
  experiment.extras = () => ({ findings: true, timeline: true, ledger: isLedgerOpen() });

  for (const slot of document.querySelectorAll<HTMLElement>("[data-controls]")) {
    slot.replaceChildren(...(slot.dataset.controls ?? "").split(" ").map((key) => editor.control(key)));
  }
  find(".toolbar").replaceChildren(
    makeControl(experiment, "scene").element,
    makeTimeline(experiment, () => openEverywhere("ledger", true)),
    makeTransport(experiment),
  );
  mountExperiments(experiment, find("#experiments .presets"), new Intro(experiment), () => editor.select(ALL_LANES));
  mountReplay(experiment, find<HTMLDetailsElement>("#replay"), address);
  mountShare(experiment, address);
  const picture = new PictureDialog(experiment);
  // The style sheet shows one of these: a phone's header has no room.
  for (const place of [".share", ".footing"]) {
    const open = (): void => picture.open(["title", "scene", views.shown, "verdict"]);
    find(place).append(button(words.share.save, open, { class: "save" }));
  }
  find(".language").append(makeControl(experiment, "lang").element);
  keepPicturesInSight(find(".dock"));
  complain = (message) => figure.notices.raise("drop", message);
  address.follow(pairs, figure.notices);

  for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
  window.steplab = { status: () => experiment.status() };
}

void main();
