// The reader's drafts. Each has a key of its own in the browser's storage, and only the page that made that key ever
// writes to it, so two tabs cannot write over each other. To change any other draft, a page moves it to a new key.

import { inBrowser, inTab } from "../common/storage";
import { fromStored, type Times, toStored, type Work } from "./link";

const PREFIX = "steplab-check-draft";
const RUNNING = "steplab-check-running-";
/** Written over a draft just before it goes. It tells other tabs that the reader meant it, and that it has not just moved. */
const REMOVED = "";

export interface Draft extends Work, Times {
  key: string;
}

function draftOf(key: string, stored = ""): Draft | undefined {
  const draft = key.startsWith(PREFIX) ? fromStored(stored) : undefined;
  return draft && { ...draft, key };
}

function isSame(a: Work | undefined, b: Work): boolean {
  const corrected = (work: Work): string =>
    `${Object.entries(work.corrections)
      .filter(([, value]) => value)
      .sort()}`;
  return a?.source === b.source && a.game?.id === b.game?.id && corrected(a) === corrected(b);
}

export class Drafts {
  /** The keys that this page has made. */
  private readonly made = new Set<string>();
  /** What the browser would not store. */
  private readonly unstored = new Map<string, string>();

  /** `onChange` hears of what other tabs do. */
  constructor(onChange: () => void) {
    this.reclaim();
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(PREFIX) && newValue === REMOVED) inTab.remove(key);
      this.reclaim();
      onChange();
    });
  }

  /** Returns this tab's own copies: of the draft that it changed last, and of any that the browser would not store. */
  private copies(): Draft[] {
    return inTab.keys().flatMap((key) => draftOf(key, inTab.get(key)) ?? []);
  }

  /** Stores those again, if another tab has moved one away. */
  private reclaim(): void {
    for (const copy of this.copies()) {
      if ((this.read(copy.key)?.changed ?? -1) < copy.changed) this.restore(copy);
    }
  }

  private write(key: string, text: string): void {
    if (inBrowser.set(key, text)) this.unstored.delete(key);
    else this.unstored.set(key, text);
  }

  private read(key: string): Draft | undefined {
    return draftOf(key, this.unstored.get(key) ?? inBrowser.get(key));
  }

  /** Returns them in the order that they were begun. */
  all(): Draft[] {
    return [...new Set([...inBrowser.keys(), ...this.unstored.keys()])]
      .flatMap((key) => this.read(key) ?? [])
      .sort((a, b) => a.begun - b.begun || a.key.localeCompare(b.key));
  }

  isStored({ key }: Draft): boolean {
    return !this.unstored.has(key);
  }

  /** Saves work as the next version of a draft, or else as a new one, unless there is one just like it. */
  save(work: Work, earlier = this.all().find((draft) => isSame(draft, work))): Draft {
    const now = Date.now();
    const key = earlier && this.made.has(earlier.key) ? earlier.key : `${PREFIX}-${now}-${Math.random()}`;
    const draft = { ...work, key, begun: earlier?.begun ?? now, changed: now };
    const text = toStored(work, draft);
    this.made.add(key);
    this.write(key, text);
    for (const copy of this.copies()) if (this.isStored(copy)) inTab.remove(copy.key);
    inTab.set(key, text);
    // If it has been changed since, that is another tab's work.
    const moved = earlier && earlier.key !== key && isSame(this.read(earlier.key), earlier);
    if (moved && (this.isStored(draft) || !this.isStored(earlier))) this.forget(earlier.key);
    return draft;
  }

  /** Says whether a draft is being run. One that still is when the page has gone may be what ended it. */
  setRunning({ begun }: Draft, running: boolean): void {
    if (running) inBrowser.set(RUNNING + begun, "yes");
    else inBrowser.remove(RUNNING + begun);
  }

  neverFinished({ begun }: Draft): boolean {
    return inBrowser.get(RUNNING + begun) !== undefined;
  }

  remove({ key }: Draft): void {
    inBrowser.set(key, REMOVED);
    this.forget(key);
  }

  private forget(key: string): void {
    this.unstored.delete(key);
    for (const store of [inTab, inBrowser]) store.remove(key);
  }

  /** Stores a draft again as it was. */
  restore(draft: Draft): void {
    this.write(draft.key, toStored(draft, draft));
  }
}
