// A ball goes round a track. The ring is where the real clock says that it is.
const TURN = 2; // seconds
let time = 0;
let before = 0;
let shown = 0;

export function update(dt) {
  before = time;
  time += dt;
}

export function draw(context, alpha) {
  shown = before + (time - before) * alpha;
  const [drawn, real] = [shown, performance.now() / 1000].map((t) => (t / TURN - 0.25) * 2 * Math.PI);
  const circle = (x, y, radius, from = 0, to = 2 * Math.PI) => {
    context.beginPath();
    context.arc(x, y, radius, from, to);
  };
  const on = (angle, radius) => circle(100 * Math.cos(angle), 100 * Math.sin(angle), radius);

  context.translate(200, 130);
  context.lineWidth = 2;
  context.strokeStyle = theme.ground;
  circle(0, 0, 100);
  context.stroke();
  context.lineWidth = 10;
  context.strokeStyle = theme.waiting;
  circle(0, 0, 100, drawn, Math.max(drawn, real));
  context.stroke();
  on(drawn, 13);
  context.fill();
  context.lineWidth = 3;
  context.strokeStyle = theme.text;
  on(real, 16);
  context.stroke();
}

export function readout() {
  return { "Delay in ms": Math.round(performance.now() - 1000 * shown) };
}
