import { el } from "../dom";
import { FLOATS_A_SHAPE } from "../generated";
import type { Program } from "../program/program";
import { type Area, bound, damage, overlap, same } from "./damage";
import type { Painter } from "./painter";
import type { Palette } from "./palette";

const CLIP = -1;
const INK = 8;

/**
 * Paints shapes with Canvas2D. internal/figure/view/shape.go gives their layout. Most of a scene stands still, so it repaints
 * only the areas in which the shapes have changed.
 */
export class CanvasPainter implements Painter {
  readonly canvas = el("canvas", { "data-painter": "canvas" });
  readonly broken = false;
  private readonly context = this.canvas.getContext("2d");
  /** The shapes on the canvas, as views of `memory`. */
  private shown: Float32Array[] = [];
  private memory = new Float32Array();
  private palette?: Palette;

  constructor() {
    // A restored canvas is blank.
    this.canvas.addEventListener("contextrestored", () => this.forget());
  }

  private forget(): void {
    this.shown = [];
  }

  resize(width: number, height: number): void {
    this.canvas.width = width;
    this.canvas.height = height;
    this.forget();
  }

  paint(program: Program, palette: Palette): void {
    const context = this.context;
    if (!context) return;
    const shapes = program.shapes();
    const groups = byClip(shapes);
    const moved = groups.length !== this.shown.length || this.shown.some((old, i) => !same(old, groups[i] ?? old, 0));
    if (moved || palette !== this.palette) {
      context.clearRect(0, 0, this.canvas.width, this.canvas.height);
      this.forget();
    }
    groups.forEach((group, i) => {
      const box = bound(group, 0, 0, { left: 0, top: 0, right: 0, bottom: 0 });
      const old = this.shown[i];
      for (const area of old ? damage(old, group, box) : [box]) repaint(context, area, group, palette);
    });

    if (this.memory.length < shapes.length) this.memory = new Float32Array(2 * shapes.length);
    this.memory.set(shapes);
    this.shown = byClip(this.memory.subarray(0, shapes.length));
    this.palette = palette;
  }
}

/** Splits shapes into groups that each start with a clip. No two clips overlap. */
function byClip(shapes: Float32Array): Float32Array[] {
  const groups: Float32Array[] = [];
  let start = 0;
  for (let i = FLOATS_A_SHAPE; i <= shapes.length; i += FLOATS_A_SHAPE) {
    if (i < shapes.length && shapes[i + INK] !== CLIP) continue;
    groups.push(shapes.subarray(start, i));
    start = i;
  }
  return groups;
}

const reach: Area = { left: 0, top: 0, right: 0, bottom: 0 };

function repaint(context: CanvasRenderingContext2D, area: Area, group: Float32Array, palette: Palette): void {
  const { left, top, right, bottom } = area;
  context.save();
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.clearRect(left, top, right - left, bottom - top);
  let lastInk = CLIP;
  let lastOpacity = 1;
  let turned = false;
  for (let i = FLOATS_A_SHAPE; i < group.length; i += FLOATS_A_SHAPE) {
    if (!overlap(bound(group, i, 1, reach), area)) continue;
    const ink = group[i + INK] as number;
    const opacity = group[i + 9] as number;
    if (ink !== lastInk) context.fillStyle = palette[ink] as string;
    if (opacity !== lastOpacity) context.globalAlpha = opacity;
    lastInk = ink;
    lastOpacity = opacity;

    const x = group[i] as number;
    const y = group[i + 1] as number;
    const halfW = group[i + 2] as number;
    const halfH = group[i + 3] as number;
    const cos = group[i + 4] as number;
    const sin = group[i + 5] as number;
    if (cos !== 1 || sin !== 0) context.setTransform(cos, sin, -sin, cos, x, y);
    else if (turned) context.resetTransform();
    turned = cos !== 1 || sin !== 0;
    fill(
      context,
      turned ? 0 : x,
      turned ? 0 : y,
      halfW,
      halfH,
      group[i + 6] as number,
      group[i + 7] as number,
      group[i + 10] as number,
    );
  }
  context.restore();
}

/** Fills one shape, about a centre that has been turned already. */
export function fill(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  halfW: number,
  halfH: number,
  taper: number,
  radius: number,
  shear: number,
): void {
  const upright = taper === 0 && shear === 0;
  // A corner this small cannot be seen, and a plain rectangle needs no path.
  if (upright && radius < 0.75) {
    context.fillRect(x - halfW, y - halfH, 2 * halfW, 2 * halfH);
    return;
  }
  context.beginPath();
  if (upright) {
    context.roundRect(x - halfW, y - halfH, 2 * halfW, 2 * halfH, radius);
  } else {
    context.moveTo(x + shear - halfW - taper, y - halfH);
    context.lineTo(x + shear + halfW + taper, y - halfH);
    context.lineTo(x - shear + halfW - taper, y + halfH);
    context.lineTo(x - shear - halfW + taper, y + halfH);
  }
  context.fill();
}
