import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { fromStored, pack, toStored, unpack } from "../src/check/link";

const WORK = { source: "// é\nupdate();", corrections: { unit: "ms", stepMs: 20 }, device: "tv" };
const linkOf = (text) => `c1-${deflateSync(text).toString("base64url")}`;

test("a link and a draft keep all of the reader's work", async () => {
  expect(await unpack(await pack(WORK))).toEqual(WORK);
  expect(fromStored(toStored(WORK, { begun: 1, changed: 2 }))).toEqual({ ...WORK, begun: 1, changed: 2 });
});

test("a stored draft of a game's files opens", () => {
  const stored = 'c1-{"game":{"id":"7-0.5","name":"tug","page":"a.html"},"begun":1,"changed":2}\n{"a.js":"x"}';
  expect(fromStored(stored)).toMatchObject({
    source: '{"a.js":"x"}',
    game: { id: "7-0.5", name: "tug", page: "a.html" },
  });
});

test("corrections that make no sense are left out, and the code is kept", async () => {
  const link = linkOf('{"unit":"weeks","stepMs":-1,"update":7}\ncode');
  expect(await unpack(link)).toEqual({ source: "code", corrections: {} });
});

test.each([
  ["cut short", linkOf("{}\nsomething").slice(0, -6), "damaged or cut short"],
  ["a bomb", linkOf(`{}\n${" ".repeat(20_000_000)}`), "more than 100 KB"],
  ["no header", linkOf("no header"), "damaged"],
  ["a later format", "c2-abc", "newer Steplab"],
])("a bad link says why: %s", async (_, link, message) => {
  await expect(unpack(link)).rejects.toThrow(message);
});
