// A game with a pause button and its own accumulator. It pauses by itself until the reader does.
const STEP = 1 / 60;
let clock = 0;
let waiting = 0;
let paused = false;
let played = false;
let x = 0;
let most = 0;
let trail = [];

export function update(elapsed, input) {
  clock += elapsed;
  played ||= input.action;
  paused = played ? paused !== input.action : clock % 4 > 2;

  const stopsClock = lane === 1;
  if (!(paused && stopsClock)) waiting += elapsed;
  if (paused) return;

  let steps = 0;
  for (; waiting >= STEP; waiting -= STEP, steps++) x += 60 * STEP;
  most = Math.max(most, steps);
  trail = [...trail.filter((was) => was > x - 240), x];
}

export function draw(context) {
  const place = (at) => 20 + (at % 360);
  context.fillStyle = theme.track;
  context.fillRect(0, 140, 400, 8);
  context.fillRect(20, 212, 360, 22);
  context.fillStyle = theme.lane;
  for (const was of trail) {
    context.globalAlpha = 0.5 * (1 - (x - was) / 240);
    context.fillRect(place(was) - 1, 118, 2, 12);
  }
  context.globalAlpha = 1;
  context.beginPath();
  context.arc(place(x), 124, 16, 0, 2 * Math.PI);
  context.fill();

  context.fillStyle = theme.waiting;
  context.fillRect(20, 212, Math.min(waiting / 2, 1) * 360, 22);
  context.font = `22px ${theme.font}`;
  context.fillStyle = theme.muted;
  context.fillText(`Waiting: ${waiting.toFixed(1)} s`, 20, 202);
  context.font = `600 30px ${theme.font}`;
  context.fillStyle = theme.text;
  context.textAlign = "center";
  if (paused) context.fillText("Paused", 200, 66);
}

export function readout() {
  return { "most steps": most };
}
