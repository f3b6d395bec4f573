// A figure that runs its author's own scene.

import { paste, underPolicy } from "./support/check";
import { holdTime, tick } from "./support/clock";
import { violations } from "./support/fixtures";
import { expect, figure, frameOf, heard, heightOf, statusOf, test } from "./support/host";
import { begin, play, sceneTag, statsOf } from "./support/scenes";

const MOVER = `let x = 0, draws = 0;
function update(dt, input) { x += 2; }
function draw(context, alpha) { draws++; context.fillRect(0, 0, context.canvas.width / 2, 150); }
function readout() { return { moved: x, draws, lane, mood: "<b>fine</b>" }; }`;

const isSceneCode = (path) => /^(runner|assets\/(scene|editor)-)/.test(path);

/** Returns a lane's picture at some places of the author's canvas, as red, green, blue and opacity. */
function pixels(frame, lane, places) {
  return frame
    .locator("canvas.own")
    .nth(lane)
    .evaluate((canvas, all) => {
      const context = new OffscreenCanvas(400, 300).getContext("2d");
      context.drawImage(canvas, 0, 0, 400, 300);
      return all.map(([x, y]) => `${context.getImageData(x, y, 1, 1).data}`);
    }, places);
}

test("each lane runs its own copy, in its own colour, under the documented policies", async ({ page, site, host }) => {
  const complaints = underPolicy(page, site);
  await holdTime(page);
  await host.open(sceneTag(MOVER, 'loop="variable" display="30,144" style="--steplab-lane-b: #f00"'));
  const reserved = await heightOf(page);
  const frame = await begin(page);
  await play(page, 60);
  const { scene, lanes } = await statusOf(page);
  expect([scene, lanes[0].hash, Math.round(lanes[1].steps / lanes[0].steps)]).toEqual(["own", "", 5]);
  expect(lanes.map((lane) => lane.scene_stats)).toEqual(
    lanes.map(({ steps, frames }, lane) => ({ moved: 2 * steps, draws: frames.length, lane })),
  );
  expect(
    await pixels(frame, 1, [
      [190, 140],
      [210, 140],
      [190, 160],
    ]),
  ).toEqual(["255,0,0,255", "0,0,0,0", "0,0,0,0"]);

  await frame.getByRole("button", { name: "Next frame" }).click();
  await play(page, 2);
  const [, stepped] = await statsOf(page);
  expect(stepped.draws).toBe(lanes[1].scene_stats.draws + 1);
  await expect(frame.locator(".note").last()).toHaveText(
    `moved: ${stepped.moved} · draws: ${stepped.draws} · lane: 1 · mood: <b>fine</b>`,
  );
  await frame.getByRole("button", { name: "Restart" }).click();
  await play(page, 1);
  expect((await statsOf(page)).map(({ moved }) => moved)).toEqual([0, 0]);

  // It has no use for input, so the keys and a finger stay the page's.
  await expect(frame.locator(".scene[tabindex], .pad:visible, .open:visible")).toHaveCount(0);
  expect([await heightOf(page), await heard(page, "error")]).toEqual([reserved, []]);
  expect(complaints.filter((each) => !each.includes("localhost"))).toEqual([]);
  expect(site.requests.filter((path) => path.startsWith("assets/editor-"))).toEqual([]);
});

test("a fixed step gives equal state on every display, with chance, keys and the pointer", async ({ page, host }) => {
  const code = `const sums = []; let sum = 0, jumps = 0, at = { x: 0, y: 0 }, right = 0;
    function update(dt, input) {
      sum = sum * 0.99 + Math.random() * dt + (input.right ? 1 : 0);
      sums.push(sum);
      jumps += input.action; right += input.right;
      if (input.pointer.pressed) at = input.pointer;
    }
    function draw() { Math.random(); }
    function readout() { return { sum: sums[80], jumps, right, x: at.x, y: at.y }; }`;
  await holdTime(page);
  await host.open(sceneTag(code, 'loop="fixed" display="30,60,144"'));
  const reserved = await heightOf(page);
  const frame = await begin(page);
  await play(page, 10);
  const picture = frame.locator(".scene").first();
  const { width, height } = await picture.boundingBox();
  await picture.click({ position: { x: width / 2, y: height / 4 } });
  await page.keyboard.down("ArrowRight");
  await play(page, 12);
  await page.keyboard.up("ArrowRight");
  await frame.getByRole("button", { name: "Action" }).click();
  await play(page, 100);
  const [first, ...others] = await statsOf(page);
  expect(first).toMatchObject({
    sum: expect.any(Number),
    jumps: 1,
    x: expect.closeTo(200, -1),
    y: expect.closeTo(75, -1),
  });
  expect([first.right > 5, others]).toEqual([true, [first, first]]);
  expect([await frame.locator(".pad button").count(), await heightOf(page)]).toEqual([2, reserved]);
});

test("a reader edits the scene, sees a mistake at its line, and resets it", async ({ page, host }) => {
  await holdTime(page);
  await host.open(sceneTag(MOVER, 'loop="fixed,fixed" show="scene,code,buttons" controls="none"'));
  const reserved = await heightOf(page);
  const frame = await begin(page);
  const editor = frame.getByRole("textbox", { name: "The scene's code" });
  const perStep = async () => {
    await play(page, 5);
    const [{ steps, scene_stats }] = (await statusOf(page)).lanes;
    return scene_stats.moved / steps;
  };
  await paste(editor, MOVER.replace("+= 2", "+= 7"));
  await expect.poll(perStep).toBe(7);
  expect([await violations(frame), await heightOf(page)]).toEqual([[], reserved]);

  await paste(editor, MOVER.replace("+= 2", "+= speed"));
  await expect.poll(perStep).toBeNaN();
  await expect(frame.locator(".notice")).toContainText("Line 2: ReferenceError: speed is not defined");
  await expect(frame.locator(".cm-line.faulty")).toContainText("x += speed");
  await frame.getByRole("button", { name: "Reset the code" }).click();
  await expect.poll(perStep).toBe(2);
  await expect(frame.locator(".notice, .faulty")).toHaveCount(0);

  // The frame starts again for another language, and the reader's work is still there.
  await paste(editor, MOVER.replace("+= 2", "+= 9"));
  await expect.poll(perStep).toBe(9);
  await figure(page).evaluate((element) => element.setAttribute("lang", "es"));
  await expect(frame.getByRole("textbox", { name: "El código de la escena" })).toContainText("x += 9");
});

test("each fault is named at its line, and a change to the script starts it again", async ({ page, site, host }) => {
  await host.open(sceneTag(MOVER));
  for (const [code, message, line] of [
    ["function update() {\n  x = ;\n}", /^Line 2: This cannot be read/, 2],
    ["function update() {}\nfunction draw() {\n  null.x;\n}", /^Line 3: TypeError/, 3],
    ["let n;\ndocument.title = 1;\nfunction update() {}", /^Line 2: A scene cannot use document/, 2],
    ["async function update() {\n  await fetch('/');\n}", /^Line 2: A scene cannot use fetch/, 2],
    ["function update() {}\nconst draw = (c) => c.getImageData(0, 0, 1, 1);", /cannot use getImageData/, 2],
    ["function Update() {}", /^The scene needs a function update/, undefined],
    ["function update() {}\nconst readout = () => 5;", /^readout must return an object/, undefined],
    ["function update() {\n  for (;;) try { for (;;); } catch {}\n}", /^Line 2: This loop never ends/, 2],
    [`function update() { /(a+)+$/.test("${"a".repeat(60)}!"); }`, /no sign of life/, undefined],
  ]) {
    await figure(page).evaluate((element, text) => {
      window.heard.length = 0;
      element.querySelector("script").text = text;
    }, code);
    await expect
      .poll(() => heard(page, "error"))
      .toEqual([{ type: "steplab-error", message: expect.stringMatching(message), line }]);
    await expect((await frameOf(page)).locator(".notice")).toContainText(message);
  }
  await figure(page).evaluate(
    (element, src) => element.querySelector("script").setAttribute("src", src),
    `${site.url}gone.js`,
  );
  await expect.poll(async () => (await heard(page, "error")).at(-1).message).toContain("gone.js");
  await figure(page).evaluate(
    (element, text) => {
      element.querySelector("script").src = URL.createObjectURL(
        new Blob([Uint16Array.from(`\ufeff${text}`, (c) => c.charCodeAt(0))]),
      );
    },
    MOVER.replaceAll("\n", "\r\n"),
  );
  await expect.poll(async () => (await statsOf(page))[0].moved).toBeGreaterThan(0);
});

test("the code reaches no page, storage or network", async ({ page, site, host }) => {
  const leak = JSON.stringify(`${site.url}leak`);
  // These are ways that a scene still has, as the usual ones are taken from it only to give a clear error.
  const code = `let ended = 0, reached = 0;
    for (const reach of [() => eval('import(${leak})'), () => new FontFace("a", 'url(${leak})').load()]) {
      (async () => reach())().then(() => reached++, () => {}).finally(() => ended++);
    }
    function update() {}
    function readout() { return { ended, reached, opaque: Number(origin === "null"), page: Number(typeof document + typeof parent + typeof indexedDB !== "undefined".repeat(3)) }; }`;
  await host.open(sceneTag(code, 'loop="fixed"'), { sameSite: true });
  await expect.poll(() => statsOf(page)).toEqual([{ ended: 2, reached: 0, opaque: 1, page: 0 }]);
  expect(site.requests.filter((path) => path.includes("leak"))).toEqual([]);
});

test("what only Steplab's scenes can do is refused, and they download none of this", async ({ page, site, host }) => {
  await holdTime(page);
  await host.open('<step-lab show="scene,code"></step-lab>');
  await tick(await frameOf(page), 5);
  expect(site.requests.filter(isSceneCode)).toEqual([]);

  await host.open(sceneTag(MOVER, 'scene="jump" controls="ghosts,lag"'));
  const frame = await begin(page);
  expect((await heard(page, "error")).map(({ message }) => message.split(": only for")[0])).toEqual([
    "scene",
    "ghosts",
  ]);
  expect([(await statusOf(page)).scene, await frame.locator(".control").count()]).toEqual(["own", 1]);
  expect(site.requests.filter(isSceneCode).length).toBeGreaterThan(0);
});
