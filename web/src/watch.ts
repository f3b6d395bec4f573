// watch.js: names the file that a page is waiting for, if its own script never starts. It lies beside the pages
// under a fixed name, so that it is there when the folder of scripts is not.

import { whyMissing } from "./common/missing";
import * as words from "./common/words";
import type { Report } from "./element/protocol";

addEventListener("load", () => {
  // A script that starts hides this.
  const stalled = document.querySelector(".stalled:not([hidden])");
  if (!stalled) return;
  const styled = getComputedStyle(document.documentElement).getPropertyValue("--radius");
  const address = styled
    ? document.querySelector<HTMLScriptElement>("script[src^=assets]")?.src
    : document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.href;
  const message = whyMissing(address ?? "", words.stall.script);
  stalled.append(` ${message}`);
  stalled.classList.remove("stalled");
  console.error(message);
  if (parent !== window) parent.postMessage({ steplab: "stalled", message } satisfies Report, "*");
});
