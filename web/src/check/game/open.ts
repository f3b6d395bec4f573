// Makes a game of what the reader brings: files, a folder or a zip.

import { Refused } from "../../common/sandbox/refusal";
import * as words from "../../common/words";
import type { Preparer } from "../prepare/preparer";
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

/** A file, or a folder, whose path ends in a slash. */
export interface Entry {
  path: string;
  read(): Promise<Blob | Entry[]>;
}

/** Reads files, and all that a game may need of folders. */
export async function walk(queue: Entry[]): Promise<Brought> {
  const brought: Brought = [];
  const isFolder = ({ path }: Entry): number => Number(path.endsWith("/"));
  let isUsed: ((path: string) => boolean) | undefined;
  for (const { path, read } of queue) {
    if (PACKAGES.test(path)) isUsed ??= await packagesUsed(brought);
    if (isClutter(path) || isUsed?.(path) === false || brought.length > MOST_ENTRIES) continue;
    const found = await read();
    if (found instanceof Blob) brought.push([path, found]);
    else queue.push(...found.sort((a, b) => isFolder(a) - isFolder(b)));
  }
  return brought;
}

function entryOf(entry: FileSystemEntry): Entry {
  return {
    path: entry.fullPath.slice(1) + (entry.isDirectory ? "/" : ""),
    read: async () =>
      entry.isDirectory
        ? (await entriesOf(entry as FileSystemDirectoryEntry)).map(entryOf)
        : new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
  };
}

/** Reads what was dropped, folders too. It must be called during the drop. */
export async function dropped(data: DataTransfer): Promise<Brought> {
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? walk(entries.map(entryOf)) : chosen([...data.files]);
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
