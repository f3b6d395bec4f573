import type { Stream } from "../common/generated";
import type { Analysis } from "./analysis";

/** Tells a screen reader, politely. */
export type Announce = (text: string) => void;

/** What the parts that show one stream of a capture have in common. */
export interface Context {
  analysis: Analysis;
  index: number;
  stream: Stream;
  announce: Announce;
  /** Shows what went wrong in a part that has no line of its own for it. */
  complain: (message: string) => void;
  /** Aborts when another stream or capture takes this one's place. */
  signal: AbortSignal;
}
