import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playIn, savedPlay } from "../src/check/play/saved";

const STORED = readFileSync("web/tests/testdata/stored-play.json", "utf8");

test("the stored play opens whole, and is saved as it was", async () => {
  const play = playIn(STORED);
  expect([play.length, play.inputs.length, play.inputs[1]]).toEqual([
    1250.5,
    9,
    { type: "down", x: 42, y: 31, at: 216.7 },
  ]);
  expect(await savedPlay(play).text()).toBe(STORED);
});

test("only the minute that is checked is saved", async () => {
  const inputs = [10, 61_000].map((at) => ({ type: "up", x: 0, y: 0, at }));
  expect(playIn(await savedPlay({ inputs, length: 70_000 }).text())).toEqual({ inputs: [inputs[0]], length: 60_000 });
});

test.each([
  ["", "not a play"],
  ['{"speed": 40}', "not a play"],
  ["r1-avshe33omuatc", "not a play"],
  [STORED.slice(0, 200), "cut short"],
  [STORED.replace('"at":100', '"at":"soon"'), "damaged"],
  [STORED.replace('"move"', '"wheel"'), "damaged"],
  [STORED.replace(": 1,", ": 2,"), "newer"],
])("%#: what is no whole play is refused by name", (text, says) => {
  expect(() => playIn(text)).toThrow(says);
});
