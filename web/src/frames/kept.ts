// Keeps a tab's capture through a reload or a visit to another page. The file goes into the browser's own database,
// and what was chosen about it into the tab's session. Where either is refused, nothing is kept.

import type { Source } from "./context";

const SESSION = { kept: "steplab-frames", handed: "steplab-handed", settings: "steplab-frames-settings" };
/** Nothing tells when a tab has closed for good, so files this old are removed. */
const LIFETIME_MS = 24 * 3600 * 1000;
const MOST_BYTES_IN_MEMORY = 64 << 20;

type Slot = "kept" | "handed";
/** `key` is when the file was stored. */
type Note = Omit<Source, "blob"> & { key: number };

const keys = new WeakMap<Blob, number>();

function withFiles<T>(use: (files: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("steplab", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      transaction.onabort = () => reject(transaction.error);
      const files = transaction.objectStore("files");
      // In this order: WebKit never ends a transaction in which a file that it refuses follows another request.
      const request = use(files);
      files.delete(IDBKeyRange.upperBound(Date.now() - LIFETIME_MS));
      transaction.oncomplete = () => resolve(request.result);
      opening.result.close();
    };
  });
}

async function put(blob: Blob, key: number): Promise<void> {
  try {
    await withFiles((files) => files.put(blob, key));
  } catch (error) {
    // A private session of WebKit stores no files, but it does store their bytes.
    if (blob.size > MOST_BYTES_IN_MEMORY) throw error;
    const bytes = await blob.arrayBuffer();
    await withFiles((files) => files.put(bytes, key));
  }
}

function noteIn(slot: Slot): Note | undefined {
  return JSON.parse(sessionStorage.getItem(SESSION[slot]) ?? "null") ?? undefined;
}

async function store(slot: Slot, source?: Source): Promise<void> {
  const old = noteIn(slot)?.key;
  const key = source && (keys.get(source.blob) ?? Date.now() + Math.random());
  // The note comes first, so that of two captures that are opened in quick succession, the later is kept.
  if (source) sessionStorage.setItem(SESSION[slot], JSON.stringify({ ...source, blob: undefined, key }));
  else sessionStorage.removeItem(SESSION[slot]);
  if (source && key && !keys.has(source.blob)) {
    keys.set(source.blob, key);
    await put(source.blob, key);
  }
  if (old && old !== key) await withFiles((files) => files.delete(old));
}

async function fetchFrom(slot: Slot): Promise<Source | undefined> {
  const note = noteIn(slot);
  const stored: Blob | ArrayBuffer | undefined = await withFiles((files) => files.get(note?.key ?? 0));
  if (!note || !stored) return undefined;
  const blob = new Blob([stored]);
  keys.set(blob, note.key);
  return { name: note.name, choices: note.choices, stream: note.stream, blob };
}

/** Keeps a capture in place of the one before. With none, it only removes that. */
export function keep(source?: Source): void {
  store("kept", source).catch(() => {});
}

/** Leaves a file for the page of captures to open, and returns whether it could. */
export function handOver(file: File): Promise<boolean> {
  return store("handed", { name: file.name, blob: file, choices: {}, stream: 0 }).then(
    () => true,
    () => false,
  );
}

/** Returns the file that was handed over, once, or else the one that is kept. */
export async function recall(): Promise<Source | undefined> {
  try {
    const handed = await fetchFrom("handed");
    sessionStorage.removeItem(SESSION.handed);
    return handed ?? (await fetchFrom("kept"));
  } catch {
    return undefined;
  }
}

/** Keeps the lanes' settings. */
export function keepSettings(query: string): void {
  try {
    sessionStorage.setItem(SESSION.settings, query);
  } catch {}
}

export function recallSettings(): string {
  try {
    return sessionStorage.getItem(SESSION.settings) ?? "";
  } catch {
    return "";
  }
}
