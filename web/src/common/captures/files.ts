// The files of captures, in the browser's own database. All the site's tabs share it.

import { inDatabase } from "../database";

/** Nothing tells when a tab has closed for good, so files this old are removed. */
const LIFETIME_MS = 24 * 3600 * 1000;
const MOST_BYTES_IN_MEMORY = 64 << 20;

type Stored = Blob | ArrayBuffer;

function withFiles<T>(use: (files: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  return inDatabase("steplab", (files) => {
    // In this order: WebKit never ends a transaction in which a file that it refuses follows another request.
    const request = use(files);
    files.delete(IDBKeyRange.upperBound(Date.now() - LIFETIME_MS));
    return request;
  });
}

/** A file's key is when it was stored. */
export function newKey(): number {
  return Date.now() + Math.random();
}

export async function putFile(blob: Blob, key: number): Promise<void> {
  try {
    await withFiles((files) => files.put(blob, key));
  } catch (error) {
    // A private session of WebKit stores no files, but it does store their bytes.
    if (blob.size > MOST_BYTES_IN_MEMORY) throw error;
    const bytes = await blob.arrayBuffer();
    await withFiles((files) => files.put(bytes, key));
  }
}

export async function getFile(key: number): Promise<Blob | undefined> {
  const stored = await withFiles<Stored | undefined>((files) => files.get(key)).catch(() => undefined);
  return stored && new Blob([stored]);
}

/** Lists the files that are not about to be removed for their age. */
export async function fileKeys(): Promise<number[]> {
  const keys = await withFiles((files) => files.getAllKeys()).catch(() => []);
  return keys.map(Number).filter((key) => key > Date.now() - LIFETIME_MS);
}

export async function removeFile(key: number): Promise<void> {
  await withFiles((files) => files.delete(key)).catch(() => {});
}
