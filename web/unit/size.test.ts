import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { planOf } from "../src/element/plan";
import { BANDS, reservedHeight } from "../src/element/size";
import { FIGURES, reader } from "../tests/support/figures";
import { startLight } from "../tests/support/light-program";

test("the element's guess at the lanes and controls is what Go decides", async () => {
  const { open } = await startLight();
  for (const query of [...FIGURES, "loop=", "loop=fixed,", "loop=fixed&lag=1,2,3", "lag=1,2,3,4,5", "scene=a,b,c"]) {
    const { setup, split, shared } = open(query);
    expect(planOf(reader(query)), query).toMatchObject({
      lanes: setup.lanes.length,
      parts: setup.parts,
      split,
      shared,
    });
  }
});

test("the height that the manual gives holds the default figure at any width, with little to spare", () => {
  const promised = Number(/height: (\d+)px/.exec(readFileSync("docs/embedding.md", "utf8"))[1]);
  const tallest = Math.max(...BANDS.map((width) => reservedHeight(reader(""), width)));
  expect(promised - tallest).toBeGreaterThanOrEqual(0);
  expect(promised - tallest).toBeLessThan(20);
});
