import { FLOATS_A_SHAPE } from "../generated";

/** In whole device pixels. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Past these, one pass over everything is cheaper than several over parts. */
const MOST_AREAS = 6;
const MOST_CHANGES = 48;

/** Sets `area` to the upright box that holds the shape at `i`, and `fringe` pixels around it. */
export function bound(shapes: Float32Array, i: number, fringe: number, area: Area): Area {
  const halfW = (shapes[i + 2] as number) + Math.abs(shapes[i + 6] as number) + Math.abs(shapes[i + 10] as number);
  const halfH = shapes[i + 3] as number;
  const cos = Math.abs(shapes[i + 4] as number);
  const sin = Math.abs(shapes[i + 5] as number);
  const reachX = halfW * cos + halfH * sin + fringe;
  const reachY = halfW * sin + halfH * cos + fringe;
  area.left = Math.floor((shapes[i] as number) - reachX);
  area.top = Math.floor((shapes[i + 1] as number) - reachY);
  area.right = Math.ceil((shapes[i] as number) + reachX);
  area.bottom = Math.ceil((shapes[i + 1] as number) + reachY);
  return area;
}

export function overlap(a: Area, b: Area): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function same(a: Float32Array, b: Float32Array, i: number): boolean {
  for (let field = i; field < i + FLOATS_A_SHAPE; field++) if (a[field] !== b[field]) return false;
  return true;
}

const changed: Area = { left: 0, top: 0, right: 0, bottom: 0 };

function add(areas: Area[], shapes: Float32Array, i: number, box: Area): void {
  if (i >= shapes.length || !overlap(bound(shapes, i, 1, changed), box)) return;
  let area = areas.find((other) => overlap(other, changed));
  if (!area) {
    area = { ...changed };
    areas.push(area);
  }
  area.left = Math.max(Math.min(area.left, changed.left), box.left);
  area.top = Math.max(Math.min(area.top, changed.top), box.top);
  area.right = Math.min(Math.max(area.right, changed.right), box.right);
  area.bottom = Math.min(Math.max(area.bottom, changed.bottom), box.bottom);
}

/** Returns areas of `box` that hold every pixel in which two lists of shapes may differ. */
export function damage(before: Float32Array, after: Float32Array, box: Area): Area[] {
  const areas: Area[] = [];
  let changes = 0;
  for (let i = 0; i < Math.max(before.length, after.length); i += FLOATS_A_SHAPE) {
    if (i < before.length && i < after.length && same(before, after, i)) continue;
    add(areas, before, i, box);
    add(areas, after, i, box);
    if (++changes > MOST_CHANGES || areas.length > MOST_AREAS) return [box];
  }
  return areas;
}
