// A loop in a link, and in the browser's storage. contributing/stored-formats.md describes the format, which must always open.

import * as words from "../common/words";
import type { Corrections } from "./checker";

export interface Work {
  source: string;
  corrections: Corrections;
  /** The device that the reader chose to watch. */
  device?: string;
  /** Only a draft has this. Its source is then JSON: the text of each of the game's files that has been changed. */
  game?: KeptGame;
}

/** A game that came as files, which the browser's database keeps under `id`. */
export interface KeptGame {
  id: string;
  name: string;
  page?: string;
}

/** The most code that a link holds, in bytes of UTF-8. */
export const MOST_LINKED = 100_000;

const VERSION = "c1-";
/** There is room for the longest code, and the line before it. */
const MOST_INFLATED = MOST_LINKED + 2000;
const LONGEST_NAME = 200;

/** A line of JSON, and then the code. */
function toText({ source, corrections, device, game }: Work, times?: Times): string {
  return `${JSON.stringify({ ...corrections, device, game, ...times })}\n${source}`;
}

function headerOf(text: string): Record<string, unknown> {
  return JSON.parse(text.slice(0, Math.max(text.indexOf("\n"), 0)));
}

function fromText(text: string): Work {
  const given = headerOf(text);
  const oneOf = <T>(value: unknown, ...values: T[]): T | undefined => values.find((each) => each === value);
  const name = (value: unknown): string | undefined =>
    typeof value === "string" ? value.slice(0, LONGEST_NAME) : undefined;
  const corrections: Corrections = {
    unit: oneOf(given.unit, "s", "ms", "frames", "none"),
    stepMs: typeof given.stepMs === "number" && given.stepMs >= 1 && given.stepMs <= 5000 ? given.stepMs : undefined,
    update: name(given.update),
    draw: name(given.draw),
    drawTakes: oneOf(given.drawTakes, "alpha", "waiting", "nothing"),
  };
  return { source: text.slice(text.indexOf("\n") + 1), corrections, device: name(given.device) };
}

export async function pack(work: Work): Promise<string> {
  const stream = new Blob([toText(work)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Returns undefined as soon as there is too much. Bytes go in a few at a time, as one can become a thousand. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  let at = 0;
  const slowly = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at < bytes.length) stream.enqueue(bytes.subarray(at, at + 512));
      else stream.close();
      at += 512;
    },
  });
  const reader = slowly.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MOST_INFLATED; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** It throws an error with a message for the reader. */
export async function unpack(packed: string): Promise<Work> {
  if (!packed.startsWith(VERSION))
    throw new Error(/^c\d+-/.test(packed) ? words.checker.newerLink : words.checker.damagedLink);
  try {
    const binary = atob(packed.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/"));
    const text = await inflate(Uint8Array.from(binary, (char) => char.charCodeAt(0)));
    if (text !== undefined) return fromText(text);
  } catch {
    throw new Error(words.checker.damagedLink);
  }
  throw new Error(words.fill(words.checker.hugeLink, { limit: MOST_LINKED / 1000 }));
}

/** When a draft was begun and last changed, in ms since 1970. One that does not say has 0. */
export interface Times {
  begun: number;
  changed: number;
}

export function toStored(work: Work, { begun, changed }: Times): string {
  return VERSION + toText(work, { begun, changed });
}

export function fromStored(stored: string): (Work & Times) | undefined {
  try {
    const text = stored.slice(VERSION.length);
    const { begun, changed, game } = headerOf(text);
    const times = { begun: Number(begun) || 0, changed: Number(changed) || 0 };
    return stored.startsWith(VERSION) ? { ...fromText(text), ...times, game: game as KeptGame | undefined } : undefined;
  } catch {
    return undefined;
  }
}
