import type { AnyNode } from "acorn";

interface Piece {
  at: number;
  to: number;
  text: string;
  /** Of the pieces at one place, inner ones close first, and outer ones open first. */
  order: number;
}

/** Adds text round a script's nodes. It adds no line, so every line keeps its number. */
export class Splicer {
  private readonly pieces: Piece[] = [];

  constructor(private readonly source: string) {}

  /** Of two wraps of the same text, the later is the outer. */
  wrap({ start, end }: AnyNode, before: string, after: string): void {
    const level = this.source.length + 2 - (end - start) - this.pieces.length / 1e7;
    this.pieces.push(
      { at: start, to: start, text: before, order: level },
      { at: end, to: end, text: after, order: -level },
    );
  }

  /** Adds text after all that closes at a place, and before all that opens there. */
  insert(at: number, text: string): void {
    this.pieces.push({ at, to: at, text, order: 0 });
  }

  /** Nothing inside what is replaced may be wrapped. */
  replace({ start, end }: { start: number; end: number }, text: string): void {
    this.pieces.push({
      at: start,
      to: end,
      text: text + this.source.slice(start, end).replace(/[^\n]/g, ""),
      order: Infinity,
    });
  }

  toString(): string {
    let [text, from] = ["", 0];
    for (const piece of this.pieces.toSorted((a, b) => a.at - b.at || a.order - b.order)) {
      text += this.source.slice(from, Math.max(piece.at, from)) + piece.text;
      from = Math.max(from, piece.to);
    }
    return text + this.source.slice(from);
  }
}
