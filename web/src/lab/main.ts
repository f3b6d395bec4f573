import "../../styles/lab.css";
import "./locale";
import { makeControl } from "../common/controls/make";
import { button, find } from "../common/dom";
import { boot, early } from "../common/figure/boot";
import { ALL_LANES } from "../common/generated";
import { preparePage } from "../common/page";
import * as words from "../common/words";
import { Address } from "./address";
import { keepingInput } from "./early-input";
import { mountExperiments } from "./experiments";
import { fillControls, mountFirstScreen } from "./first-screen";
import { keepPicturesInSight } from "./in-sight";
import { mountRecorder } from "./recorder";
import { mountShare } from "./share/embed-dialog";
import { PictureDialog } from "./share/picture-dialog";
import { followCaptureAnchor, forwardDrops } from "./to-frames";
import { mountTwins } from "./twins";

async function main(): Promise<void> {
  const pairs = await preparePage();
  if (followCaptureAnchor()) return;
  const stage = find(".stage");
  const asked = early(pairs, "painter");
  const booting = boot(find(".boot", stage), asked === "webgl" || asked === "canvas" ? asked : "auto");
  const { experiment, figure, editor, views, intro } = await keepingInput(() => mountFirstScreen(pairs));
  const lab = find(".lab");
  lab.dataset.loading = "program";
  forwardDrops((message) => figure.notices.raise("drop", message));
  keepPicturesInSight(find(".dock"));

  const booted = await booting;
  const address = new Address(experiment, intro);
  figure.begin(booted, { pairs }, () => {
    intro.open();
    address.follow(pairs, figure.notices);
  });
  delete lab.dataset.loading;

  fillControls(editor, "details [data-controls]");
  mountExperiments(experiment, find("#experiments .presets"), intro, (start) => {
    editor.select(ALL_LANES);
    address.keepPresent(start);
  });
  const replay = find<HTMLDetailsElement>("#replay");
  mountTwins(experiment, replay);
  mountRecorder(experiment, replay, address, figure.notices);
  mountShare(experiment, address);
  const picture = new PictureDialog(experiment);
  // The style sheet shows one of these: a phone's header has no room.
  for (const place of [".share", ".footing"]) {
    const open = (): void => picture.open(["title", "scene", views.shown, "verdict"]);
    find(place).append(button(words.share.save, open, { class: "save" }));
  }
  find(".language").append(makeControl(experiment, "lang").element);

  for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
  window.steplab = { status: () => experiment.status() };
}

void main();
