import "../../styles/lesson.css";
import { find } from "../common/dom";
import { isOnDisk, whyMissing } from "../common/missing";
import * as words from "../common/words";
import { enhanceCode } from "./code";
import { Deck } from "./deck";
import { enhanceDrills } from "./drills";
import { enhanceExercise } from "./exercises";
import { enhanceFigures, showPosters } from "./figures";
import { offerLink, showAlone } from "./homework";
import { enhancePrediction } from "./prediction";
import { preparePrint } from "./print";
import { addSectionBar } from "./sections";
import { reportTwins } from "./sync";

// The page reads well as it is. Each of these adds to markup that is already there.
const problem = find(".stalled");
const onDisk = isOnDisk();
const hasFigures = Boolean(customElements.get("step-lab")) && !onDisk;
const alone = showAlone();
const deck = hasFigures && !alone ? new Deck() : undefined;
if (hasFigures) {
  enhanceFigures();
  for (const caption of document.querySelectorAll(".twins")) reportTwins(caption);
}
for (const box of document.querySelectorAll<HTMLElement>(".predict")) enhancePrediction(box);
for (const pre of document.querySelectorAll("pre")) enhanceCode(pre);
for (const box of document.querySelectorAll<HTMLElement>(".exercise")) {
  enhanceExercise(box);
  if (!alone) offerLink(box);
}
for (const section of document.querySelectorAll<HTMLElement>("#drills")) enhanceDrills(section);
if (!alone) addSectionBar();
if (deck) for (const place of ["#start > .parts", ".section-bar > div"]) find(place).append(deck.button());
preparePrint();

// Had this script not got here, watch.js would name it.
const element = new URL("steplab.js", location.href).href;
problem.classList.remove("stalled");
if (onDisk) {
  showPosters();
  problem.textContent = words.load.fromDisk;
} else if (hasFigures) problem.remove();
else problem.append(" ", whyMissing(element, words.stall.script));
