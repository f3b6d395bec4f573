import { el } from "./dom";
import { whyMissing } from "./missing";
import * as words from "./words";

/** Adds one of the site's scripts or style sheets to the page, and resolves once it has taken effect. */
export function addAsset(address: string): Promise<void> {
  const { href } = new URL(address, location.href);
  const asset = address.endsWith(".css") ? el("link", { rel: "stylesheet", href }) : el("script", { src: href });
  return new Promise((resolve, reject) => {
    asset.onload = () => resolve();
    asset.onerror = () => reject(new Error(whyMissing(href, words.load.blocked)));
    document.head.append(asset);
  });
}
