// Small games for the checker. A line that it must name ends in `// guilty`.

import { readFileSync } from "node:fs";

const PEN = 'const pen = document.getElementById("screen").getContext("2d");';

/** A game whose `update` is given each frame's time, in seconds. */
export function timed(game: string): string {
  return `${game}
${PEN}
let previous;
requestAnimationFrame(function frame(now) {
  const seconds = Math.min(now - (previous ?? now), 100) / 1000;
  previous = now;
  update(seconds);
  draw();
  requestAnimationFrame(frame);
});`;
}

/** A game with fixed steps of 1/60 s, and a gull that is drawn between them unless `blended` says otherwise. */
export function fixed({
  state = "",
  step = "",
  frame = "",
  blended = "gull.was + (gull.x - gull.was) * alpha",
}): string {
  return `const gull = { x: 0, was: 0 }; ${state}
function update(dt) {
  gull.was = gull.x;
  gull.x += 300 * dt;
  ${step}
}
function draw(alpha) { pen.fillRect(${blended}, 20, 9, 9); }
${PEN}
let owed = 0, previous;
requestAnimationFrame(function frame(now) {
  const elapsed = (now - (previous ?? now)) / 1000;
  previous = now;
  owed += Math.min(elapsed, 0.25);
  while (owed >= 1 / 60) {
    update(1 / 60);
    owed -= 1 / 60;
  }
  draw(owed * 60);
  ${frame}
  requestAnimationFrame(frame);
});`;
}

const DOT = "function draw() { pen.fillRect(dot.x, 20, 9, 9); }";

/** Each has its finding, words that the finding must hold, and where they are known its speeds at 30, 60 and 144 Hz. */
export const FAULTY: Record<string, [finding: string, says: string, source: string, speeds?: number[]]> = {
  "ignores dt": [
    "per-frame-change",
    "720 px a second, not 300",
    timed(`const dot = { x: 0 };\nfunction update(dt) {\n  dot.x += 5; // guilty\n}\n${DOT}`),
    [0.5, 1, 2.4],
  ],
  drag: [
    "per-frame-change",
    "slides 67 px, not 162",
    timed(
      `const dot = { x: 0, speed: 1200 };\nfunction update(dt) {\n  dot.speed *= 0.9; // guilty\n  dot.x += dot.speed * dt;\n}\n${DOT}`,
    ),
  ],
  rounding: [
    "rounded-motion",
    "144 px a second, not 240",
    timed(`const dot = { x: 0 };\nfunction update(dt) {\n  dot.x += Math.floor(250 * dt); // guilty\n}\n${DOT}`),
    [1, 1, 0.6],
  ],
  "an eased camera": [
    "per-frame-change",
    "trails by 24 px, not 58",
    fixed({
      state: "const eye = { x: 0 };",
      frame: "eye.x += (gull.was + 300 * owed - eye.x) * 0.08; // guilty",
      blended: "gull.was + 5 * alpha - eye.x",
    }),
  ],
  "a counted timer": [
    "per-frame-change",
    "runs out in 2.08 s, not 5 s",
    fixed({ state: "let armour = 300;", frame: "if (armour > 0) armour--; // guilty" }),
  ],
  "a held key": [
    "per-frame-change",
    "576 px a second, not 240",
    fixed({
      state: "const kite = { y: 0 }, down = {}; onkeydown = onkeyup = (e) => { down[e.code] = e.type === 'keydown'; };",
      frame: "if (down.KeyW) kite.y -= 4; // guilty",
    }),
  ],
  "presses that a frame clears": [
    "input-lost",
    "count on a 144 Hz display",
    fixed({
      state: "let flaps = 0, flapped; addEventListener('keydown', (e) => { flapped ||= e.code === 'Space'; });",
      step: "if (flapped) flaps++; // guilty",
      frame: "flapped = false;",
    }),
  ],
  "a return on a stall": ["stops", "ends the game for good", fixed({ frame: "if (elapsed > 0.2) return; // guilty" })],
  "a clock that is never set": [
    "wrong-speed",
    "the time since the start",
    `const dot = { x: 0 }, began = performance.now();\n${DOT}\n${PEN}\n(function frame() {\n  const dt = (performance.now() - began) / 1000; // guilty\n  dot.x += 9 * dt;\n  draw();\n  requestAnimationFrame(frame);\n})();`,
  ],
  "a force on a body": [
    "per-frame-change",
    "144 times a second, not 60",
    fixed({
      state: "const hull = { position: { x: 0, y: 0 }, force: { x: 0, y: 0 }, applyForce(x) { this.force.x += x; } };",
      step: "hull.position.x += hull.force.x * dt; hull.force.x = 0;",
      frame: "hull.applyForce(5); // guilty",
    }),
  ],
  "a game in the DOM": [
    "per-frame-change",
    "a second",
    timed(
      `const dot = document.getElementById("dot");\ndot.style.left = "0px";\nfunction update(dt) {\n  dot.style.left = parseFloat(dot.style.left) + 2 + "px"; // guilty\n}\nfunction draw() {}`,
    ),
  ],
};

export const SOUND = {
  "names that the browser has too": timed(`class Event {}
    function Map() {}
    Storage.prototype.load = function (key) { return Number(this.getItem(key)); };
    const dot = { x: localStorage.load("x"), spare() { this.x += 1; } };
    addEventListener("touchstart", () => {});
    function update(dt) { dot.x += 70 * dt * (dot.x % 200 > 150 ? 4 : 1); }\n${DOT}`),
  "exact drag": timed(
    `const dot = { x: 0, speed: 900 };\nfunction update(dt) {\n  const kept = Math.exp(-4 * dt);\n  dot.x += (dot.speed * (1 - kept)) / 4;\n  dot.speed *= kept;\n}\n${DOT}`,
  ),
  "a menu and an empty save": timed(`const dot = { x: JSON.parse(localStorage.getItem("best"))?.x ?? 0 };
    let playing = false;
    document.querySelector("#startButton").onclick = () => { playing = true; };
    function update(dt) { if (playing) dot.x += 70 * dt; }\n${DOT}`),
  "a frame rate on show": fixed({
    state: "let count = 0; setInterval(() => { document.title = count + ' fps'; count = 0; }, 1000);",
    frame: "count++;",
  }),
  "things that come and go": fixed({
    state: "class Drop { y = 0; update(dt) { this.y += 90 * dt; } } let drops = [];",
    step: "if (Math.random() < 0.1) drops.push(new Drop()); for (const drop of drops) drop.update(dt); drops = drops.filter(({ y }) => y < 40);",
  }),
};

/** It spawns a pipe every 90 frames, and logs how many there are after 9.5 s. */
export const TIED = `${PEN}
const pipes = [];
let frames = 0;
function loop() {
  if (frames % 90 === 0) pipes.push({ x: 400 });
  for (const pipe of pipes) pen.fillRect((pipe.x -= 2), 0, 20, 90);
  frames++;
  requestAnimationFrame(loop); // guilty
}
loop();`;

/** It moves by frames, but only after a word that no checker would guess. */
export const LOCKED = timed(`const dot = { x: 0 };
window.seen = { frames: 0, keys: "", seconds: 0 };
addEventListener("keydown", ({ key }) => { seen.keys += key; });
function update(dt) {
  Object.assign(seen, { frames: seen.frames + 1, seconds: seen.seconds + dt });
  if (seen.keys.endsWith("tug")) dot.x += 1;
}
function draw() { pen.fillRect(dot.x, 0, 9, 9); }`);

/** It starts only once it has its picture, its level, a sound, and a click on a button that its style sheet fades in. */
export const TUG = {
  "index.html": `<!doctype html><link rel="stylesheet" href="css/game.css"><canvas width="300" height="150"></canvas>
    <button hidden>Play</button><script type="module" src="js/main.js"></script>`,
  "css/game.css":
    "@keyframes in { from { opacity: 0 } } canvas { animation: in 0.3s; background: url(../img/Tug.svg) }",
  "js/main.js": `import { Tug } from "./tug.js";
    const [canvas, button, picture] = [...document.querySelectorAll("canvas, button"), new Image()];
    const shown = new Promise((done) => canvas.addEventListener("webkitAnimationEnd", done));
    picture.src = "img/tug.svg";
    await Promise.all([picture.decode(), shown, new Promise((done) => { new Audio("horn.mp3").oncanplaythrough = done; })]);
    const tug = new Tug((await (await fetch("level.json")).json()).speed);
    let last;
    function frame(now) {
      tug.update(Math.min(now - (last ?? now), 100) / 1000);
      last = now;
      canvas.getContext("2d").drawImage(picture, tug.x, tug.bob);
      requestAnimationFrame(frame);
    }
    Object.assign(button, { hidden: false, onclick() { button.remove(); requestAnimationFrame(frame); } });`,
  "js/tug.js":
    "\ufeffexport class Tug {\r\n  x = 0; bob = 0;\r\n  constructor(speed) { this.speed = speed; }\r\n  update(dt) {\r\n    this.x += this.speed * dt;\r\n    this.bob += 0.5;\r\n  }\r\n}\r\n",
  "img/Tug.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>',
  "level.json": '{"speed": 40}',
  "horn.mp3": "",
};

const file = (path: string): string => readFileSync(`node_modules/${path}`, "utf8");

function onEngine(script: string, libraries: Record<string, string>, head: string): Record<string, string> {
  return {
    "index.html": `<!doctype html><body>${head}<script type="module" src="js/game.js"></script>`,
    "js/game.js": script,
    ...libraries,
  };
}

/** Each has a wrong line beside a right one. */
export const ENGINES: Record<string, () => Record<string, string>> = {
  Phaser: () =>
    onEngine(
      `new Phaser.Game({ type: Phaser.CANVAS, width: 320, height: 200, scene: {
        create() { [this.a, this.b] = [40, 90].map((y) => this.add.rectangle(0, y, 9, 9, 0xffffff)); },
        update(time, delta) {
          this.a.x += 1; // guilty
          this.b.x += 0.06 * delta;
        },
      } });`,
      { "phaser.min.js": file("phaser/dist/phaser.min.js") },
      '<script src="phaser.min.js"></script>',
    ),
  PixiJS: () =>
    onEngine(
      `const app = new PIXI.Application();
      await app.init({ width: 320, height: 200, preference: "webgl" });
      document.body.append(app.canvas);
      const [a, b] = [40, 90].map((y) => app.stage.addChild(new PIXI.Graphics().rect(0, y, 9, 9).fill(0xffffff)));
      app.ticker.add((ticker) => {
        a.x += 2; // guilty
        b.x += 2 * ticker.deltaTime;
      });`,
      { "pixi.min.js": file("pixi.js/dist/pixi.min.js") },
      '<script src="pixi.min.js"></script>',
    ),
  "three.js": () =>
    onEngine(
      `import * as THREE from "three";
      const renderer = new THREE.WebGLRenderer(), scene = new THREE.Scene(), camera = new THREE.PerspectiveCamera();
      document.body.append(renderer.domElement);
      const cube = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial()), timer = new THREE.Timer();
      scene.add(cube);
      renderer.setAnimationLoop((now) => {
        const delta = timer.update(now).getDelta();
        cube.position.x += 2 * delta;
        cube.rotation.y += 0.01; // guilty
        camera.position.lerp(new THREE.Vector3(cube.position.x, 0, 5), 0.1); // guilty
        renderer.render(scene, camera);
      });`,
      Object.fromEntries(
        ["three.module.js", "three.core.js"].map((name) => [`lib/${name}`, file(`three/build/${name}`)]),
      ),
      '<script type="importmap">{"imports": {"three": "./lib/three.module.js"}}</script>',
    ),
  p5: () =>
    onEngine(
      `let x = 0, y = 0;
      window.setup = () => createCanvas(320, 200);
      window.draw = () => {
        x += 1; // guilty
        y += 0.06 * deltaTime;
        circle(x, y, 9);
      };`,
      { "p5.min.js": file("p5/lib/p5.min.js") },
      '<script src="p5.min.js"></script>',
    ),
};

export function guiltyLines(source: string): number[] {
  return source.split("\n").flatMap((line, n) => (line.endsWith("// guilty") ? n + 1 : []));
}
