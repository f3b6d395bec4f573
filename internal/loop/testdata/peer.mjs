// Runs the npm package named by the argument on a fake clock. Reads runs of frame times in nanoseconds as JSON, and
// writes what the package did in each frame.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

let onFrame;
let nowMs;
globalThis.window = {
  requestAnimationFrame(callback) {
    onFrame = callback;
  },
  cancelAnimationFrame() {},
  // Time stands still within a frame, so that Matter's work budget never depends on this machine.
  performance: { now: () => nowMs },
};

let frame;
const starters = {
  "mainloop.js"(MainLoop) {
    MainLoop.stop().resetFrameDelta();
    MainLoop.setUpdate(() => frame.steps++);
    MainLoop.setDraw((alpha) => {
      frame.alpha = alpha;
    });
    MainLoop.start();
  },
  "matter-js"({ Common, Engine, Events, Runner }) {
    Common.logLevel = 0;
    const runner = Runner.create();
    Events.on(runner, "afterUpdate", () => frame.steps++);
    Runner.run(runner, Engine.create());
  },
};

function advance(ms) {
  frame = { steps: 0, alpha: 0 };
  nowMs += ms;
  onFrame(nowMs);
  return frame;
}

const name = process.argv[2];
const library = createRequire(import.meta.url)(name);
const answers = (await json(process.stdin)).map((run) => {
  nowMs = 0;
  starters[name](library);
  // The first callback only starts the clock. Matter would ignore a timestamp of 0.
  advance(1000);
  return run.map((ns) => advance(ns / 1e6));
});
process.stdout.write(JSON.stringify(answers));
