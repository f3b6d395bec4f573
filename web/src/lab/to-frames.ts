// Captures have a page of their own. This sends there whoever brings one to the lab.

import { handOver } from "../common/captures/kept";
import { acceptDrops } from "../common/drop";
import { pageLink } from "../common/language";
import * as words from "../common/words";

/** Links to index.html#capture lead to that page. It returns whether this is one. */
export function followCaptureAnchor(): boolean {
  const follow = (): boolean => {
    const wanted = location.hash === "#capture";
    if (wanted) location.replace(pageLink("frames.html"));
    return wanted;
  };
  addEventListener("hashchange", follow);
  return follow();
}

/** Opens a dropped file there. The lab stays in the history as it was. */
export function forwardDrops(complain: (message: string) => void): void {
  acceptDrops(words.capture.drop, async ([file, ...others]) => {
    if (!file) return;
    if (others.length > 0) complain(words.capture.oneFile);
    else if (await handOver(file)) location.assign(pageLink("frames.html"));
    else complain(words.capture.notHanded);
  });
}
