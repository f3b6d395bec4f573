// Runs the npm package named by the argument on a fake clock. Reads runs of frame times in nanoseconds as JSON, and
// writes what the package did in each frame.
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";

let onFrame;
let frameStartMs;
let nowMs;
globalThis.window = {
  requestAnimationFrame(callback) {
    onFrame = callback;
  },
  cancelAnimationFrame() {},
  performance,
};
// Within a frame only the cost of steps moves the clock, so that a work budget never depends on this machine.
performance.now = () => nowMs;

let frame;
let stepCostMs;
function step() {
  frame.steps++;
  nowMs += stepCostMs;
}

const require = createRequire(import.meta.url);
let onFocus;
const starters = {
  "mainloop.js"() {
    const MainLoop = require("mainloop.js");
    MainLoop.stop().resetFrameDelta();
    MainLoop.setUpdate(step);
    MainLoop.setDraw((alpha) => {
      frame.alpha = alpha;
    });
    MainLoop.start();
    startClock();
  },
  "matter-js"() {
    const { Common, Engine, Events, Runner } = require("matter-js");
    Common.logLevel = 0;
    const runner = Runner.create();
    Events.on(runner, "afterUpdate", step);
    Runner.run(runner, Engine.create());
    startClock();
  },
  "cannon-es"() {
    const world = new (require("cannon-es").World)();
    world.addEventListener("postStep", step);
    onFrame = () => world.fixedStep();
    startClock();
  },
  // A whole Phaser game needs a browser, so this joins its clock to its physics as a scene does.
  phaser() {
    const source = (path) => require(join(require.resolve("phaser/package.json"), "../src", path));
    const TimeStep = source("core/TimeStep");
    const World = source("physics/arcade/World");
    const Body = source("physics/arcade/Body");
    const world = new World({ sys: { scale: { width: 800, height: 600 } } }, {});
    world.add(new Body(world)); // An empty world runs no steps.
    world.on("worldstep", step);
    const clock = new TimeStep({}, {});
    clock.start((time, delta) => world.update(time, delta));
    onFocus = () => clock.focus();
  },
};

function advance(ms) {
  frame = { steps: 0, alpha: 0 };
  frameStartMs += ms;
  nowMs = frameStartMs;
  onFrame(nowMs);
  nowMs = frameStartMs;
  return frame;
}

// The first callback only starts the clock. Matter would ignore a timestamp of 0.
function startClock() {
  advance(1000);
}

const answers = (await json(process.stdin)).map((run) => {
  frameStartMs = 0;
  nowMs = 0;
  stepCostMs = run.StepCost / 1e6;
  starters[process.argv[2]]();
  return run.Frames.map((ns, i) => {
    if (i > 0 && i === run.Focus) onFocus?.();
    return advance(ns / 1e6);
  });
});
process.stdout.write(JSON.stringify(answers));
