import { find, setAttribute } from "../common/dom";
import type { Guidance } from "./guide";
import { showCode } from "./lane-details";

/** Points the ways on from the lab at the experiment that is open. */
export function mountNextStep(guidance: Guidance): void {
  guidance.watch(() => setAttribute(find(".to-lesson"), "href", guidance.opened?.lesson ?? "lesson.html"));
  find(".to-code").addEventListener("click", showCode);
}
