// Makes a game of what the reader brings: files, a folder or a zip.

import * as words from "../../common/words";
import type { Preparer } from "../prepare/preparer";
import { Refused } from "../refusal";
import { type Game, isPage, isScript } from "./game";
import { holdToLimits, isClutter } from "./limits";

export type Brought = [path: string, file: Blob][];

/** A folder with more in it than this is not read to its end. */
const MOST_ENTRIES = 2500;
const PACKAGES = /(^|\/)node_modules\//;

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, all] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return all;
    all.push(...some);
  }
}

/** Returns a test for the paths in node_modules that a game's pages name, and for the folders that lead to them. */
async function packagesUsed(brought: Brought): Promise<(path: string) => boolean> {
  const pages = await Promise.all(
    brought.filter(([path]) => isPage(path) && !PACKAGES.test(path)).map(([, file]) => file.text()),
  );
  const folders = [...pages.join("\n").matchAll(/node_modules\/[^"'\s]*\//g)].map(([folder]) => folder);
  return (path) => {
    const inner = path.slice(path.indexOf("node_modules/"));
    return !PACKAGES.test(path) || folders.some((folder) => inner.startsWith(folder) || folder.startsWith(inner));
  };
}

/** Reads what was dropped, folders too. It must be called during the drop. */
export async function dropped(data: DataTransfer): Promise<Brought> {
  const queue = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (queue.length === 0) return chosen([...data.files]);
  const brought: Brought = [];
  let isUsed: ((path: string) => boolean) | undefined;
  for (const entry of queue) {
    const path = entry.fullPath.slice(1) + (entry.isDirectory ? "/" : "");
    if (PACKAGES.test(path)) isUsed ??= await packagesUsed(brought);
    if (isClutter(path) || isUsed?.(path) === false || brought.length > MOST_ENTRIES) continue;
    if (entry.isDirectory) {
      const inside = await entriesOf(entry as FileSystemDirectoryEntry);
      queue.push(...inside.sort((a, b) => Number(a.isDirectory) - Number(b.isDirectory)));
    } else {
      brought.push([
        path,
        await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      ]);
    }
  }
  return brought;
}

export function chosen(files: File[]): Brought {
  return files.map((file) => [file.webkitRelativePath || file.name, file]);
}

/** Takes `files` as `window.steplab.check` is given them. */
export function given(files: unknown): Brought {
  return Object.entries(Object(files)).map(([path, value]) => [
    path,
    value instanceof Blob ? value : new Blob([String(value ?? "")]),
  ]);
}

/** It throws Refused if there is no game there. With `unwrap`, a folder that holds everything is no part of the paths. */
export async function gameFrom(
  brought: Brought,
  preparer: Preparer,
  unwrap = true,
): Promise<{ game: Game; name: string }> {
  const [first = "", zip] = brought[0] ?? [];
  const isZip = brought.length === 1 && zip && /\.zip$/i.test(first);
  if (isZip) holdToLimits([zip.size]);
  const all = (isZip ? await preparer.ask("unzip", zip) : brought).map(
    ([path, file]) => [path.replaceAll("\\", "/").replace(/^(\.?\/)+/, ""), file] as Brought[0],
  );
  const isUsed = await packagesUsed(all);
  let files = all.filter(([path]) => path && !isClutter(path) && isUsed(path));
  holdToLimits(files.map(([, { size }]) => size));
  if (!files.some(([path]) => isPage(path) || isScript(path))) throw new Refused({ message: words.sandbox.noCode });
  const root = /^[^/]+\//.exec(files[0]?.[0] ?? "")?.[0];
  if (root && (unwrap || isZip) && files.every(([path]) => path.startsWith(root)))
    files = files.map(([path, file]) => [path.slice(root.length), file]);
  // A File can no longer be read once it has been saved again, which is just what its owner will do next.
  const copies = await Promise.all(
    files.map(async ([path, file]) => [path, new Blob([await file.arrayBuffer()])] as const),
  );
  return { game: { files: new Map(copies), edits: new Map(), outside: new Map() }, name: first.replace(/\/.*/, "") };
}
