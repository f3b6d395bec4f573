import { expect, test } from "vitest";
import { planOf } from "../src/element/plan";
import { prepare, unindented } from "../src/embed/scene/prepare";

const INPUT = ["left", "right", "up", "down", "action", "pointer"];

test.each([
  ["function update(dt, input) { x += 2; box.left = 1; }", []],
  ["function update(dt) { box.left = 1; }", []],
  ["function update(dt, input) { if (input.left || input['right']) x++; }", ["left", "right"]],
  ["const update = (dt, keys) => steer(keys); function steer({ up }) {}", ["up"]],
  ["export function update(dt, { action, pointer: { x } }) {}", ["action", "pointer"]],
  ["// input.left\nfunction update(dt, input) { log(input, 'down'); }", []],
])("%s reads %j", (code, reads) => {
  expect(INPUT.filter((name) => prepare(code).reads.includes(name))).toEqual(reads);
});

test("the code keeps its lines, guards its loops, and gives its functions however they are declared", () => {
  const code =
    "let n = 0;\nexport const update = () => {\n  while (n < 3) n++;\n};\nexport { draw };\nfunction draw() { return n; } // end";
  const { source, lines } = prepare(code);
  let rounds = 0;
  const scene = new Function(`return ${source}`)()(() => rounds++);
  scene.update();
  expect([scene.draw(), rounds, scene.readout, lines]).toEqual([3, 3, undefined, 6]);
  expect(source.split("\n")[5]).toContain("function draw");
});

test.each([
  ['\nimport a from "a";', 2, "no imports"],
  ["function update() {\n\n  import('a');\n}", 3, "no imports"],
  ["export default {};", 1, "no default export"],
  ["function update(dt: number) {}", 1, "cannot be read as JavaScript"],
  ["}); (function () {", 1, "cannot be read as JavaScript"],
  ["a;".repeat(100_001), undefined, "200 KB"],
])("%#: what cannot run is refused at its line", (code, line, says) => {
  expect(() => prepare(code)).toThrow(expect.objectContaining({ line, message: expect.stringContaining(says) }));
});

test("line 1 is the first line of code, wherever the page has put it", () => {
  expect(unindented("\n\n\t\tif (a) {\n\n\t\t\tb();\n\t\t}\n\t")).toBe("if (a) {\n\n\tb();\n}");
});

test("one editor takes the place of each lane's code", () => {
  const plan = (script) => planOf((key) => ({ show: "scene,code", script })[key] ?? null);
  expect(plan(null)).toMatchObject({ parts: ["scene", "code"], editorLines: 0 });
  expect(plan("a\n".repeat(9))).toMatchObject({ parts: ["scene"], editorLines: 9 });
  expect(plan("a\n".repeat(900)).editorLines).toBe(24);
});
