import { find } from "./dom";
import { applyTheme, early, pairsOf } from "./figure/boot";
import type { Pair } from "./generated";
import { keepLanguageInLinks, translatePage, useLanguage } from "./language";

/** Gives one of the site's pages the theme and language in its address, and returns all the settings there. */
export async function preparePage(): Promise<Pair[]> {
  find(".stalled").hidden = true;
  const pairs = pairsOf(location.search);
  applyTheme(early(pairs, "theme"));
  await useLanguage(early(pairs, "lang"));
  translatePage();
  keepLanguageInLinks();
  return pairs;
}
