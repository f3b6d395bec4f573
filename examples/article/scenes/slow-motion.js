// The same jump at full speed, and then at a quarter of it. The game keeps its own accumulator.
const STEP = 1 / 20;
const SLOW = 0.25;
const START = { x: 0, y: 0, rise: 12, rest: 0 };
let ball = { ...START };
let before = ball;
let waiting = 0;
let scale = 1;
const paths = { 1: [], [SLOW]: [] };
const heights = { 1: 0, [SLOW]: 0 };

function step(dt) {
  before = ball;
  if (ball.rest > 0.3) {
    scale = scale === 1 ? SLOW : 1;
    paths[scale] = [];
    before = ball = { ...START };
  } else if (ball.rise < 0 && ball.y === 0) {
    ball = { ...ball, rest: ball.rest + dt };
    heights[scale] = Math.max(...paths[scale].map(({ y }) => y));
  } else {
    const rise = ball.rise - 40 * dt;
    const y = ball.y + rise * dt;
    ball = { x: ball.x + 4.2 * dt, y: y > 0.001 ? y : 0, rise, rest: 0 };
    paths[scale].push(ball);
  }
}

export function update(elapsed) {
  const scalesClock = lane === 1;
  waiting += scalesClock ? elapsed * scale : elapsed;
  for (; waiting >= STEP; waiting -= STEP) step(scalesClock ? STEP : STEP * scale);
}

export function draw(context) {
  const dot = ({ x, y }, radius, colour) => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(56 + 120 * x, 234 - 120 * y, radius, 0, 2 * Math.PI);
    context.fill();
  };
  context.fillStyle = theme.ground;
  context.fillRect(0, 246, 400, 4);
  if (heights[1]) {
    context.strokeStyle = theme.muted;
    context.setLineDash([6, 6]);
    context.strokeRect(-9, 234 - 120 * heights[1], 418, 300);
  }
  for (const place of paths[1]) dot(place, 7, theme.ground);
  for (const place of paths[SLOW]) dot(place, 3.5, theme.lane);
  const blend = (key) => before[key] + ((ball[key] - before[key]) * waiting) / STEP;
  dot({ x: blend("x"), y: blend("y") }, 12, scale === 1 ? theme.muted : theme.lane);
  context.fillStyle = theme.text;
  context.font = `600 22px ${theme.font}`;
  context.fillText(`${scale}×`, 14, 32);
}

export function readout() {
  const measured = Object.entries({ Full: heights[1], Slow: heights[SLOW] });
  return Object.fromEntries(measured.filter(([, height]) => height > 0));
}
