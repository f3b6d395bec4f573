import { find } from "../common/dom";
import { inBrowser } from "../common/storage";

/** Opens a drawer if the reader left it open. One that the page opens for them is not remembered. */
export function stayOpen(drawer: HTMLDetailsElement, name: string): void {
  const key = `steplab-open-${name}`;
  drawer.open ||= inBrowser.get(key) !== undefined;
  // The click comes before the drawer has moved.
  find("summary", drawer).addEventListener("click", () =>
    drawer.open ? inBrowser.remove(key) : inBrowser.set(key, ""),
  );
}
