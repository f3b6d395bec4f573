import { type Box, VIEWPORT } from "../protocol";

const MOST_ELEMENTS = 400;

/** Returns the part of the window that is worth showing: a large canvas, or else whatever can be seen. */
export function contentBox(): Box {
  const boxesOf = (elements: Iterable<Element>): DOMRect[] =>
    [...elements]
      .slice(0, MOST_ELEMENTS)
      .filter((each) => each.checkVisibility({ visibilityProperty: true }))
      .map((each) => each.getBoundingClientRect())
      .filter(({ width, height, right, bottom }) => width * height > 0 && right > 0 && bottom > 0);
  const canvases = boxesOf(document.querySelectorAll("canvas")).filter(({ width }) => width >= 150);
  const others = canvases.length ? "button, input" : ":not(:has(*)), :has(> :empty)";
  const boxes = [...canvases, ...boxesOf(document.body?.querySelectorAll(others) ?? [])];
  const edge = (side: "left" | "top" | "right" | "bottom"): number[] => boxes.map((box) => box[side]);
  const [x, y] = [Math.max(Math.min(...edge("left")), 0), Math.max(Math.min(...edge("top")), 0)];
  const width = Math.min(Math.max(...edge("right")), VIEWPORT.width) - x;
  const height = Math.min(Math.max(...edge("bottom")), VIEWPORT.height) - y;
  return width >= 100 && height >= 50 ? { x, y, width, height } : { x: 0, y: 0, ...VIEWPORT };
}
