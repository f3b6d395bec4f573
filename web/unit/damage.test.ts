import { expect, test } from "vitest";
import { FLOATS_A_SHAPE } from "../src/common/generated";
import { damage } from "../src/common/paint/damage";

const BOX = { left: 0, top: 0, right: 200, bottom: 200 };

function floatsOf(shapes) {
  const floats = new Float32Array(shapes.length * FLOATS_A_SHAPE);
  shapes.forEach(
    ({ x, y, w, h, angle }, i) => void floats.set([x, y, w, h, Math.cos(angle), Math.sin(angle)], i * FLOATS_A_SHAPE),
  );
  return floats;
}

function cornersOf({ x, y, w, h, angle }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [-w, w].flatMap((dx) => [-h, h].map((dy) => [x + dx * cos - dy * sin, y + dx * sin + dy * cos]));
}

test("every shape that moves, comes or goes is repainted, where it was and where it is", () => {
  let seed = 1;
  const random = (most) => {
    seed = (seed * 48271) % 2147483647;
    return (seed / 2147483647) * most;
  };
  const shape = () => ({ x: 20 + random(160), y: 20 + random(160), w: random(12), h: random(12), angle: random(7) });
  for (let round = 0; round < 300; round++) {
    const before = Array.from({ length: random(12) }, shape);
    const after = Array.from({ length: random(12) }, (_, i) => (random(1) < 0.7 && before[i]) || shape());
    const areas = damage(floatsOf(before), floatsOf(after), BOX);
    const changed = [...before.filter((s) => !after.includes(s)), ...after.filter((s) => !before.includes(s))];
    for (const [x, y] of changed.flatMap(cornersOf)) {
      expect(areas.some((a) => a.left <= x && x <= a.right && a.top <= y && y <= a.bottom)).toBe(true);
    }
  }
});

test("what has not changed is left alone", () => {
  const [still, moving] = [20, 100].map((x) => ({ x, y: 50, w: 5, h: 5, angle: 0 }));
  expect(damage(floatsOf([still]), floatsOf([still]), BOX)).toEqual([]);
  expect(damage(floatsOf([still, moving]), floatsOf([still, { ...moving, x: 104 }]), BOX)).toEqual([
    { left: 94, top: 44, right: 110, bottom: 56 },
  ]);
});
