import { el } from "./dom";

/** A browser may ask where to save a file before it reads it, and does not say when it has. */
const KEEP_MS = 5 * 60_000;

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
