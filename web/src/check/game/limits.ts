import { Refused } from "../../common/sandbox/refusal";
import * as words from "../../common/words";

/** Sizes are in bytes, and hold for what a zip unpacks to. */
const [MOST_PASTED, MOST_BYTES, MOST_FILES] = [1e6, 50e6, 2000];

/** No game needs its history, an editor's settings, or what macOS adds to a zip. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.[^./]|__MACOSX\/|Thumbs\.db$)/.test(path);
}

/** Throws Refused if files of these sizes are too many, or too large. */
export function holdToLimits(sizes: number[]): void {
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  if (sizes.length > MOST_FILES)
    throw new Refused({ message: words.fill(words.sandbox.tooMany, { limit: MOST_FILES }) });
  if (bytes > MOST_BYTES) {
    throw new Refused({
      message: words.fill(words.sandbox.tooLarge, { size: Math.ceil(bytes / 1e6), limit: MOST_BYTES / 1e6 }),
    });
  }
}

export function holdPasteToLimits(source: string): void {
  const { size } = new Blob([source]);
  if (!source.trim()) throw new Refused({ message: words.sandbox.empty });
  if (size > MOST_PASTED) {
    throw new Refused({
      message: words.fill(words.sandbox.tooLong, { size: Math.ceil(size / 1000), limit: MOST_PASTED / 1000 }),
    });
  }
}
