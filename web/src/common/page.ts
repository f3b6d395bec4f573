import { el, find } from "./dom";
import { applyTheme, early, pairsOf } from "./figure/boot";
import type { Pair } from "./generated";
import { keepLanguageInLinks, translatePage, useLanguage } from "./language";
import { isOnDisk } from "./missing";
import * as words from "./words";

/**
 * Gives one of the site's pages the theme and language in its address, and returns all the settings there. A page
 * that was opened from a file cannot run, so it says what to do instead and this never returns.
 */
export async function preparePage(): Promise<Pair[]> {
  find(".stalled").hidden = true;
  const pairs = pairsOf(location.search);
  applyTheme(early(pairs, "theme"));
  if (isOnDisk()) {
    find("main").replaceChildren(el("p", { class: "from-disk", role: "alert" }, words.load.fromDisk));
    return new Promise(() => {});
  }
  await useLanguage(early(pairs, "lang"));
  translatePage();
  keepLanguageInLinks();
  return pairs;
}
