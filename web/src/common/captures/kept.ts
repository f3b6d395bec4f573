// Keeps a tab's capture through a reload or a visit to another page. The file goes into the browser's own database,
// and a note of it, with what was chosen, into the tab's session.

import { inTab } from "../storage";
import { getFile, newKey, putFile, removeFile } from "./files";

/** A file, and what the reader has chosen about it. */
export interface Source {
  /** What to call it, at the start of a sentence. */
  name: string;
  blob: Blob;
  /** Values by the keys of its menus. */
  choices: Record<string, string>;
  stream: number;
}

const SESSION = {
  kept: "steplab-frames",
  handed: "steplab-handed",
  settings: "steplab-frames-settings",
  open: "steplab-frames-open",
};

type Slot = "kept" | "handed";
/** A `borrowed` file is that of the tab that this one is a duplicate of, and is not this one's to remove. */
type Note = Omit<Source, "blob"> & { key: number; borrowed?: boolean };

/** The files that this tab has stored. */
const keys = new WeakMap<Blob, number>();

function noteIn(slot: Slot): Note | undefined {
  return JSON.parse(inTab.get(SESSION[slot]) ?? "null") ?? undefined;
}

/** Returns whether the source was stored. With none, it only removes the one before. */
async function store(slot: Slot, source?: Source): Promise<boolean> {
  const old = noteIn(slot);
  const known = source && keys.get(source.blob);
  const key = known ?? newKey();
  // The note comes first, so that of two captures that are opened in quick succession, the later is kept.
  inTab.remove(SESSION[slot]);
  const noted = source && inTab.set(SESSION[slot], JSON.stringify({ ...source, blob: undefined, key }));
  if (noted) keys.set(source.blob, key);
  // The old file goes first, as the new one may need its room.
  if (old && old.key !== key && !old.borrowed) await removeFile(old.key);
  if (!noted) return false;
  if (known) return true;
  return putFile(source.blob, key).then(
    () => true,
    () => false,
  );
}

async function fetchFrom(slot: Slot): Promise<Source | undefined> {
  const note = noteIn(slot);
  const blob = note && (await getFile(note.key));
  if (!note || !blob) return undefined;
  if (!note.borrowed) keys.set(blob, note.key);
  return { name: note.name, choices: note.choices, stream: note.stream, blob };
}

/** Keeps a capture in place of the one before. With none, it only removes that. */
export async function keep(source?: Source): Promise<void> {
  // A file that was handed over is now either the one to keep, or one that the reader has moved on from.
  if (source && keys.get(source.blob) === noteIn("handed")?.key) inTab.remove(SESSION.handed);
  await Promise.all([store("kept", source), store("handed")]);
}

/** Removes a file that is not to be kept, if it was stored to be handed over. */
export async function dropHanded({ blob }: Source): Promise<void> {
  if (keys.get(blob) === noteIn("handed")?.key) await store("handed");
}

/** Leaves a file for the page of captures to open, and returns whether it could. */
export function handOver(file: File): Promise<boolean> {
  return store("handed", { name: file.name, blob: file, choices: {}, stream: 0 });
}

/** A duplicate starts with a copy of its original's session, in which the page is still open. */
function noticeDuplicate(): void {
  for (const slot of ["kept", "handed"] as const) {
    const note = inTab.get(SESSION.open) && noteIn(slot);
    if (note) inTab.set(SESSION[slot], JSON.stringify({ ...note, borrowed: true }));
  }
  inTab.set(SESSION.open, "yes");
  addEventListener("pageshow", () => inTab.set(SESSION.open, "yes"));
  addEventListener("pagehide", () => inTab.remove(SESSION.open));
}

export function keptSource(): Promise<Source | undefined> {
  return fetchFrom("kept");
}

/** Returns the file that was handed over, and the one that is kept. With neither, `lost` names one that has gone. */
export async function recall(): Promise<{ handed?: Source; kept?: Source; lost?: string }> {
  noticeDuplicate();
  const [handed, kept] = [await fetchFrom("handed"), await keptSource()];
  const lost = handed || kept ? undefined : noteIn("kept")?.name;
  if (lost) inTab.remove(SESSION.kept);
  return { handed, kept, lost };
}

/** Returns the key of the file that this tab keeps. */
export function keptKey(): number | undefined {
  return noteIn("kept")?.key;
}

/** Keeps the lanes' settings. */
export function keepSettings(query: string): void {
  inTab.set(SESSION.settings, query);
}

export function recallSettings(): string {
  return inTab.get(SESSION.settings) ?? "";
}
