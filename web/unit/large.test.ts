import { expect, test } from "vitest";
import { planOf } from "../src/element/plan";
import { heightOf } from "../src/element/size";
import { fitScreen } from "../src/embed/large";
import { FIGURES, reader } from "../tests/support/figures";

const SCREENS = [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
  [3840, 2160],
  [360, 740],
  [0, 0],
];

test.each(FIGURES)("a figure is never shrunk, and is enlarged only as far as it fits: %s", (query) => {
  const plan = planOf(reader(query));
  for (const [width, height] of SCREENS) {
    const { zoom, layout } = fitScreen(plan, width, height);
    expect(zoom).toBeGreaterThanOrEqual(1);
    if (zoom > 1) expect(zoom * heightOf(plan, layout)).toBeLessThanOrEqual(height);
  }
});

test("the usual figure is over twice its size at 1080p, and fills the height", () => {
  const plan = planOf(reader(""));
  const { zoom, layout } = fitScreen(plan, 1920, 1080);
  expect(zoom).toBeGreaterThan(2);
  expect(zoom * heightOf(plan, layout)).toBeGreaterThan(1070);
});
