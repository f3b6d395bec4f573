// The virtual clock that a game runs on, and the guard that ends its endless loops.

import { expect, test } from "vitest";
import { AGE_MS, Clock } from "../src/check/runner/guest/clock";
import { Guard } from "../src/common/sandbox/guard";

const NOBODY = { due: Infinity, deliver() {} };

function clockOf(machine = {}) {
  const clock = new Clock({ hz: 60, grain: 0.1, extras: [], shown: 0, hidden: 0, ...machine }, (_, __, call) => call());
  const run = (until) => {
    while (clock.next(until, NOBODY));
  };
  return { clock, run };
}

function stampsOf(machine, until) {
  const { clock, run } = clockOf(machine);
  const stamps = [];
  const frame = (now) => stamps.push(Number((now - AGE_MS).toFixed(3))) && clock.requestFrame(frame);
  clock.requestFrame(frame);
  run(until);
  return stamps;
}

test("frames have timestamps of 0.1 ms, and the first is earlier than a clock read while loading", () => {
  expect(stampsOf({}, 70)).toEqual([0, 16.6, 33.3, 50, 66.6]);
  expect(clockOf().clock.read()).toBeGreaterThan(AGE_MS);
});

test("a hidden tab gets no frames", () => {
  expect(stampsOf({ hz: 100, shown: 20, hidden: 5000 }, 35)).toEqual([0, 10, 20, 5030]);
});

test("a chain of timers is held to 4 ms from the seventh", () => {
  const { clock, run } = clockOf({ grain: 0 });
  const gaps = [];
  const next = (last) => {
    if (gaps.length < 8) clock.setTimer(() => gaps.push(clock.now - last) && next(clock.now), 1, [], false);
  };
  next(clock.now);
  run(100);
  expect(gaps).toEqual([1, 1, 1, 1, 1, 1, 4, 4]);
});

test("an interval is cut to whole ms, and can be cleared", () => {
  const { clock, run } = clockOf();
  let ticks = 0;
  const id = clock.setTimer(() => ticks++, 1000 / 60, [], true);
  run(1610);
  clock.clearTimer(id);
  run(3000);
  expect(ticks).toBe(100);
});

/** Returns how many ms a loop runs for before it is stopped, if each round takes so long. */
function stoppedAfter(msOf, rounds) {
  let now = 0;
  const guard = new Guard(
    () => new URL(""),
    () => now,
  );
  try {
    for (let round = 0; round < rounds; round++) {
      now += msOf(round);
      guard.pass(true);
    }
  } catch {
    return now;
  }
  return undefined;
}

test("an endless loop is stopped within seconds, however long its rounds are", () => {
  for (const ms of [0.01, 1, 30]) expect(stoppedAfter(() => ms, 1e6) / 1000).toBeCloseTo(3, 0);
});

test("a tab that was frozen is not blamed on the code", () => {
  expect(stoppedAfter((round) => (round === 500 ? 600_000 : 0.01), 1e5)).toBeUndefined();
});
