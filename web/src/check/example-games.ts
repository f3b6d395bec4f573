// Small games with one classic mistake each. They share a sea and a boat.

const SEA = `const canvas = document.querySelector("canvas");
canvas.width = 480;
canvas.height = 200;
const pen = canvas.getContext("2d");

function box(colour, x, y, width, height) {
  pen.fillStyle = colour;
  pen.fillRect(x, y, width, height);
}

function drawSea(left, label) {
  box("#cfe6f5", 0, 0, 480, 200);
  box("#4a97c2", 0, 140, 480, 60);
  for (let x = -(left % 80); x < 490; x += 80) {
    box("#dc3a2c", x + 37, 126, 6, 18); // a buoy
  }
  pen.fillStyle = "#1b2430";
  pen.font = "bold 20px sans-serif";
  pen.fillText(label, 14, 30);
}

function drawBoat(x, y) {
  box("#27364d", x - 30, y - 12, 60, 18);
  box("#fdfcf8", x - 22, y - 30, 24, 18);
  box("#eaa21a", x - 15, y - 41, 8, 11);
}
`;

const BY_TIME = `let last;
function frame(now) {
  const dt = Math.min(now - (last ?? now), 100) / 1000;
  last = now;
  update(dt);
  draw();
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
`;

export const THROTTLE = `// Hold the game to 60 fps.
const INTERVAL = 1000 / 60;
let then = Date.now();

function frame() {
  requestAnimationFrame(frame);

  const now = Date.now();
  if (now - then > INTERVAL) {
    then = now;
    update(1 / 60);
    draw();
  }
}
requestAnimationFrame(frame);

// The game. Space makes the boat hop.
const boat = { x: 0, y: 0, rising: 0 };
addEventListener("keydown", ({ code }) => {
  if (code === "Space" && boat.y === 0) boat.rising = 330;
});

function update(dt) {
  boat.x += 150 * dt;
  boat.rising -= 900 * dt;
  boat.y = Math.max(boat.y + boat.rising * dt, 0);
}

function draw() {
  drawSea(0, Math.floor(boat.x / 10) + " m");
  drawBoat((boat.x % 540) - 30, 146 - boat.y);
}

${SEA}`;

export const DRAG = `// The boat is pushed every three seconds, and drifts to a stop.
const boat = { x: 0, speed: 700 };
setInterval(() => Object.assign(boat, { x: 0, speed: 700 }), 3000);

function update(dt) {
  boat.speed *= 0.97;
  boat.x += boat.speed * dt;
}

function draw() {
  drawSea(0, Math.round(boat.x / 10) + " m");
  drawBoat(40 + boat.x, 146);
}

${BY_TIME}
${SEA}`;

export const CAMERA = `// The camera eases after the boat.
const boat = { x: 0 };
const camera = { x: 0 };

function update(dt) {
  boat.x += 200 * dt;
  camera.x += (boat.x - camera.x) * 0.012;
}

function draw() {
  drawSea(camera.x, Math.round(boat.x - camera.x) + " px ahead");
  drawBoat(60 + boat.x - camera.x, 146);
}

${BY_TIME}
${SEA}`;

export const PRESSES = `// Tap Space to row. Each tap should be one stroke.
const STEP = 1000 / 60;
const boat = { x: 0, before: 0, strokes: 0 };
let pressed = false;
addEventListener("keydown", ({ code }) => {
  if (code === "Space") pressed = true;
});

function update() {
  if (pressed) boat.strokes++;
  boat.before = boat.x;
  boat.x += (20 * boat.strokes - boat.x) * 0.1;
}

function draw(alpha) {
  const x = boat.before + (boat.x - boat.before) * alpha;
  drawSea(0, "Tap Space: " + boat.strokes);
  drawBoat(40 + (x % 420), 146);
}

let waiting = 0, last;
function frame(now) {
  waiting += Math.min(now - (last ?? now), 250);
  last = now;
  while (waiting >= STEP) {
    update();
    waiting -= STEP;
  }
  draw(waiting / STEP);
  pressed = false;
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

${SEA}`;

export const COUNTED = `// Everything moves once a frame.
const boat = { x: 0 };
let frames = 0;

function frame() {
  boat.x += 2;
  frames++;
  drawSea(0, Math.floor(boat.x / 10) + " m");
  drawBoat((boat.x % 540) - 30, 146 + 3 * Math.sin(frames / 12));
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);

${SEA}`;
