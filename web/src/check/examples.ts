// The classic mistakes. Links name them by id, so an id stays.

import * as words from "../common/words";
import * as games from "./example-games";

export interface Example {
  id: string;
  name: string;
  source: string;
  /** Set if it draws a game of its own. The rest are bare loops. */
  isGame?: boolean;
}

/** An accumulator, with room for one mistake. */
function accumulator({
  last = "let last;",
  fill = "waiting += Math.min(elapsed, 250);",
  repeat = "while",
  take = "waiting -= STEP;",
  alpha = "waiting / STEP",
}): string {
  return `const STEP = 1000 / 60; // ms
let waiting = 0;
${last}

function frame(now) {
  const elapsed = now - ${last === "let last;" ? "(last ?? now)" : "last"};
  last = now;
${fill && `  ${fill}\n`}
  ${repeat} (waiting >= STEP) {
    update(STEP / 1000);
    ${take}
  }
  draw(${alpha});
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
`;
}

const NO_CLOCK = `function frame() {
  update(1 / 60);
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
`;

const DELTA = `let last;

function frame(now) {
  const dt = (now - (last ?? now)) / 1000;
  last = now;
  update(dt);
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
`;

const TIMER = `const FPS = 60;

function tick() {
  update(1 / FPS);
  draw();
}
setInterval(tick, 1000 / FPS);
`;

/** The page opens with the first. */
export function examples(): [Example, ...Example[]] {
  return [
    { id: "throttle", name: words.checker.throttle, source: games.THROTTLE, isGame: true },
    { id: "drag", name: words.checker.drag, source: games.DRAG, isGame: true },
    { id: "camera", name: words.checker.camera, source: games.CAMERA, isGame: true },
    { id: "presses", name: words.checker.presses, source: games.PRESSES, isGame: true },
    { id: "counted", name: words.checker.counted, source: games.COUNTED, isGame: true },
    { id: "no-clock", name: words.checker.noClock, source: NO_CLOCK },
    { id: "delta", name: words.checker.delta, source: DELTA },
    { id: "timer", name: words.checker.timer, source: TIMER },
    { id: "if", name: words.checker.ifForWhile, source: accumulator({ repeat: "if" }) },
    { id: "zeroed", name: words.checker.zeroed, source: accumulator({ take: "waiting = 0;" }) },
    { id: "alpha", name: words.checker.undivided, source: accumulator({ alpha: "waiting" }) },
    { id: "unfilled", name: words.checker.unfilled, source: accumulator({ fill: "" }) },
    {
      id: "unguarded",
      name: words.checker.unguarded,
      source: accumulator({ last: "let last = 0;", fill: "waiting += elapsed;" }),
    },
    { id: "sound", name: words.checker.sound, source: accumulator({}) },
  ];
}
