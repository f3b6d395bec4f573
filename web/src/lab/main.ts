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
import { leadDock, prepareDock } from "./dock";
import { showEarlyLanes } from "./early-lanes";
import { startEarlySliders } from "./early-sliders";
import { LaneEditor } from "./editor";
import { keepLookInSymptoms, mountExperiments } from "./experiments";
import { Guidance } from "./guide";
import { mountLanes } from "./lanes";
import { mountNextStep } from "./next-step";
import { mountRecorder } from "./recorder";
import { mountSentence } from "./sentence";
import { mountShare } from "./share/embed-dialog";
import { PictureDialog } from "./share/picture-dialog";
import { stayOpen } from "./stay-open";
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
  prepareDock(pairs);
  keepLookInSymptoms(pairs);

  const { program, painter } = await booting;
  const experiment = new Experiment(program, { pairs });
  const guidance = new Guidance(experiment);
  const editor = new LaneEditor(experiment, find<HTMLDetailsElement>("#editor"), guidance);
  const views = new Views(experiment, guidance);
  mountLanes(experiment, painter, { editor, views, guidance, notices });
  mountSentence(experiment, guidance);
  mountNextStep(guidance);
  const address = new Address(experiment, guidance);
  address.follow(pairs, notices);
  for (const slot of document.querySelectorAll<HTMLElement>("[data-controls]")) {
    for (const key of slot.dataset.controls?.split(" ") ?? []) {
      const send = (value: number): void => void experiment.do("set", { lane: ALL_LANES, key, value: String(value) });
      if (sliders.has(key)) sliders.get(key)?.giveWay(editor.control(key), send);
      else slot.append(editor.control(key));
    }
  }
  experiment.watch(({ scene }) => Object.assign(find(".game"), { hidden: !scene.coded }));
  leadDock(experiment, guidance);
  for (const drawer of document.querySelectorAll<HTMLDetailsElement>(".drawers > details")) stayOpen(drawer, drawer.id);
  delete lab.dataset.loading;

  mountExperiments(experiment, guidance, (start) => {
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
