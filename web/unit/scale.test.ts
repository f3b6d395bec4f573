import { expect, test } from "vitest";
import { nudge, shareOf, valueAt } from "../src/common/controls/scale";

const LAG = { min: 0, max: 100, notch: 1, log: false, whole: false };
const CAP = { min: 1, max: 256, notch: 1, log: true, whole: true };

test("a place on the track is a round value, and back", () => {
  expect([0, 0.304, 1].map((share) => valueAt(LAG, share))).toEqual([0, 30, 100]);
  expect([0, 0.25, 0.5].map((share) => valueAt(CAP, share))).toEqual([1, 4, 16]);
  expect([shareOf(CAP, 16), shareOf(LAG, 30), shareOf(LAG, 500)]).toEqual([0.5, 0.3, 1]);
});

test("a key goes to the next notch, and stops at the ends", () => {
  expect([nudge(LAG, 16.7, 1), nudge(LAG, 16.7, -1), nudge(LAG, 95, 10), nudge(CAP, 1, -1)]).toEqual([17, 16, 100, 1]);
  expect(nudge({ ...LAG, notch: 0.1 }, 0.3, 1)).toBe(0.4);
});
