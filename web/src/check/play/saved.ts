// A reader's play, and the file that it is saved as. contributing/stored-formats.md describes that.

import { read } from "../../common/read";
import { Refused } from "../../common/sandbox/refusal";
import * as words from "../../common/words";
import type { Input } from "../runner/protocol";

/** What the reader did, and for how many ms. */
export interface Play {
  inputs: Input[];
  length: number;
}

const VERSION = 1;
/** No more of a play than this is checked. */
const LONGEST_MS = 60_000;
const MOST_BYTES = 10e6;

export function savedPlay({ inputs, length }: Play): Blob {
  const lines = inputs.filter(({ at }) => at <= LONGEST_MS).map((input) => JSON.stringify(input));
  const head = `"steplab_play": ${VERSION}, "length": ${Math.min(length, LONGEST_MS)}`;
  return new Blob([`{${head}, "inputs": [\n${lines.join(",\n")}\n]}\n`], { type: "application/json" });
}

function isInput(input: unknown): input is Input {
  const { at, type, code, key, keyCode, x, y } = Object(input);
  if (!(Number.isFinite(at) && at >= 0)) return false;
  if (type === "keydown" || type === "keyup")
    return typeof code === "string" && typeof key === "string" && Number.isFinite(keyCode);
  return ["move", "down", "up"].includes(type) && Number.isFinite(x) && Number.isFinite(y);
}

/** It throws Refused if that is no whole play. */
export function playIn(text: string): Play {
  if (!text.includes('"steplab_play"')) throw new Refused({ message: words.sandbox.notPlay });
  let saved: Record<string, unknown> = {};
  try {
    saved = JSON.parse(text);
  } catch {} // It is refused below.
  const { steplab_play: version, length, inputs } = saved;
  if (Number(version) > VERSION) throw new Refused({ message: words.sandbox.newerPlay });
  if (
    version !== VERSION ||
    typeof length !== "number" ||
    !(length >= 0) ||
    !Array.isArray(inputs) ||
    !inputs.every(isInput)
  )
    throw new Refused({ message: words.sandbox.damagedPlay });
  return { length, inputs: inputs.toSorted((a, b) => a.at - b.at) };
}

export async function openPlay(file: Blob): Promise<Play> {
  return playIn(file.size > MOST_BYTES ? "" : await read(file));
}
