import type { Program } from "../program/program";
import type { Palette } from "./palette";

/** Draws the program's latest shapes on a canvas of its own. */
export interface Painter {
  readonly canvas: HTMLCanvasElement;
  /** Set once it can no longer draw. */
  readonly broken: boolean;
  onBroken?: () => void;
  /** The size is in device pixels. */
  resize(width: number, height: number): void;
  paint(program: Program, palette: Palette): void;
}
