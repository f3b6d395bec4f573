// What is checked: a paste, or a game's files.

import { read } from "../../common/read";
import { ROOT } from "../runner/protocol";

/** A paste is one file, with this path. */
export const PASTE = "";

export interface Game {
  /** By their paths. */
  files: Map<string, Blob>;
  /** The text of those that have been changed here. */
  edits: Map<string, string>;
  /** The page to open, or the one script to load. With none, the likeliest is taken. */
  page?: string;
  /** The libraries that the reader has had loaded, by their addresses. */
  outside: Map<string, Blob>;
}

export function pasted(source: string, outside = new Map<string, Blob>()): Game {
  return { files: new Map([[PASTE, new Blob()]]), edits: new Map([[PASTE, source]]), outside };
}

export const isPaste = ({ files }: Game): boolean => files.has(PASTE);
export const isPage = (path: string): boolean => /\.html?$/i.test(path);
export const isScript = (path: string): boolean => /\.([mc]?js|ts|[jt]sx)$/i.test(path) && !path.endsWith(".d.ts");

/** Returns a file's text, with its lines ended as the editor ends them. */
export async function textOf({ files, edits }: Game, path: string): Promise<string> {
  return (edits.get(path) ?? (await read(files.get(path) ?? new Blob()))).replace(/\r\n?/g, "\n");
}

export function withEdits(game: Game, edits: Map<string, string>): Game {
  return { ...game, edits: new Map([...game.edits, ...edits]) };
}

export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

export function addressOf(path: string): string {
  return ROOT + encodePath(path);
}
