import { find } from "../common/dom";

/**
 * Brings the pictures back when the keyboard reaches a main slider. On the way there it has passed under them,
 * and a slider is no use without its effect in sight.
 */
export function keepPicturesInSight(dock: HTMLElement): void {
  dock.addEventListener("focusin", ({ target }) => {
    if (!(target as Element).matches(":focus-visible")) return;
    // The browser scrolls to the focus after this event.
    setTimeout(() => {
      const { top } = find(".stage").getBoundingClientRect();
      if (top >= 0) return;
      scrollBy(0, top);
      (target as Element).scrollIntoView({ block: "nearest" });
    });
  });
}
