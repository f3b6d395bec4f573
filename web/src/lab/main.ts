import "../../styles/lab.css";
import "../common/locale";
import { makeControl } from "../common/controls/make";
import { button, el, find } from "../common/dom";
import { boot, early } from "../common/figure/boot";
import { Experiment } from "../common/figure/experiment";
import { Notices } from "../common/figure/notices";
import { ALL_LANES } from "../common/generated";
import { preparePage } from "../common/page";
import * as words from "../common/words";
import { Address } from "./address";
import { showEarlyLanes } from "./early-lanes";
import { startEarlySliders } from "./early-sliders";
import { LaneEditor } from "./editor";
import { mountExperiments } from "./experiments";
import { keepPicturesInSight } from "./in-sight";
import { Intro } from "./intro";
import { mountLanes } from "./lanes";
import { mountRecorder } from "./recorder";
import { mountShare } from "./share/embed-dialog";
import { PictureDialog } from "./share/picture-dialog";
import { mountSyncChecks } from "./sync";
import { followCaptureAnchor, forwardDrops } from "./to-frames";
import { Views } from "./views";

async function main(): Promise<void> {
  const pairs = await preparePage();
  if (followCaptureAnchor()) return;
  const stage = find(".stage");
  const asked = early(pairs, "painter");
  const booting = boot(find(".boot", stage), asked === "webgl" || asked === "canvas" ? asked : "auto");
  showEarlyLanes(pairs);
  const sliders = startEarlySliders(pairs);
  const lab = find(".lab");
  lab.dataset.loading = "program";
  const notices = new Notices();
  stage.append(notices.element);
  forwardDrops((message) => notices.raise("drop", message));
  keepPicturesInSight(find(".dock"));

  const { program, painter } = await booting;
  const experiment = new Experiment(program, { pairs });
  const editor = new LaneEditor(experiment, find<HTMLDetailsElement>("#editor"));
  const views = new Views(experiment);
  mountLanes(experiment, painter, editor, views, notices);
  const intro = new Intro(experiment);
  const address = new Address(experiment, intro);
  address.follow(pairs, notices);
  for (const slot of document.querySelectorAll<HTMLElement>("[data-controls]")) {
    for (const key of slot.dataset.controls?.split(" ") ?? []) {
      const send = (value: number): void => void experiment.do("set", { lane: ALL_LANES, key, value: String(value) });
      if (sliders.has(key)) sliders.get(key)?.giveWay(editor.control(key), send);
      else slot.append(editor.control(key));
    }
  }
  experiment.watch(({ scene }) => Object.assign(find(".game"), { hidden: !scene.coded }));
  delete lab.dataset.loading;

  mountExperiments(experiment, find("#experiments .presets"), intro, (start) => {
    editor.select(ALL_LANES);
    address.keepPresent(start);
  });
  const replay = find<HTMLDetailsElement>("#replay");
  mountSyncChecks(experiment, replay);
  mountRecorder(experiment, replay, address, notices);
  find(".masthead").append(el("div", { class: "share" }));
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
