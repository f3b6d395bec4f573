import * as words from "../words";

/** Why code cannot be run or judged, and what may help. */
export interface Refusal {
  message: string;
  /** The path within the game. It is empty for a paste. */
  file?: string;
  line?: number;
  /** Set for code in another language. */
  foreign?: boolean;
  /** Set if the fault is not the code's: something did not load, or the reader cancelled. */
  retry?: boolean;
}

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** Names a line, with its file if the game has files. */
export function placeOf(file: string | undefined, line: number): string {
  return file ? `${file}:${line}` : words.fill(words.sandbox.line, { line });
}

/** Returns a refusal's whole text. */
export function refusalText({ message, file, line }: Refusal): string {
  const place = line && placeOf(file, line);
  return place ? words.fill(words.sandbox.at, { place, message }) : message;
}
