import { expect, test } from "vitest";
import { keepsGrowing } from "../../scripts/lib/growth";

const series = (value) => Array.from({ length: 21 }, (_, n) => value(n));

test("a single step is no leak, wherever it comes and however high it is", () => {
  for (let at = 0; at < 21; at++) expect(keepsGrowing(series((n) => (n < at ? 3.3 : 6)))).toBe(false);
});

test.each([
  ["nothing", () => 0, false],
  ["a warm-up", (n) => 30 - 20 / 2 ** n, false],
  ["noise", (n) => 40 + ((n * 7) % 5), false],
  ["a slow leak", (n) => 3.3 + 0.01 * n, true],
  ["a leak in steps", (n) => 20 + Math.floor(n / 5), true],
  ["a leak under noise", (n) => 40 + ((n * 7) % 5) + n / 2, true],
  ["a leak that begins late", (n) => 10 + Math.max(n - 10, 0), true],
])("%s", (_, value, grows) => {
  expect(keepsGrowing(series(value))).toBe(grows);
});
