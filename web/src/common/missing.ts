import * as words from "./words";

/** Says why a file did not come. A browser does not tell, so unless it is offline this is the `likely` cause. */
export function whyMissing(address: string, likely: string): string {
  return navigator.onLine ? words.fill(likely, { address }) : words.fill(words.load.offline, { address });
}

/** A page that was opened from a file can fetch nothing. */
export function isOnDisk(): boolean {
  return location.protocol === "file:";
}
