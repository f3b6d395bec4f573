// The files of games that have drafts, in the browser's own database. They stay as long as a draft needs them.

import { inDatabase } from "../../common/database";

/** Bytes, as a private session of WebKit stores no Blob. */
type Stored = [path: string, bytes: ArrayBuffer][];

const withGames = <T>(use: (games: IDBObjectStore) => IDBRequest<T>): Promise<T> => inDatabase("steplab-games", use);

export async function storeFiles(id: string, files: Map<string, Blob>): Promise<void> {
  const stored = await Promise.all([...files].map(async ([path, blob]) => [path, await blob.arrayBuffer()]));
  await withGames((games) => games.put(stored, id));
}

/** Returns no files if they have gone. */
export async function storedFiles(id: string): Promise<Map<string, Blob>> {
  const stored = await withGames<Stored | undefined>((games) => games.get(id)).catch(() => undefined);
  return new Map(stored?.map(([path, bytes]) => [path, new Blob([bytes])]));
}

export async function removeFiles(id: string): Promise<void> {
  await withGames((games) => games.delete(id)).catch(() => {});
}
