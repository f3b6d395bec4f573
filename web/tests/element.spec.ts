import { holdTime, tick } from "./support/clock";
import { expect, figure, frameOf, heard, programs, runs, settle, statusOf, test, write } from "./support/host";
import { PAINTERS, press, run, slider } from "./support/lab";

const FAR = '<div style="height:5000px"></div>';

for (const painter of PAINTERS) {
  test(`a figure runs, spirals and tells its page, with ${painter}`, async ({ page, host, site }) => {
    await holdTime(page);
    await host.open(`<step-lab painter="${painter}" label="Two loops"></step-lab>`);
    const frame = await frameOf(page);
    await expect(page.locator("iframe")).toHaveAttribute("title", "Two loops");
    await expect(frame.locator("canvas")).toHaveAttribute("data-painter", painter);
    expect(programs(site)).toEqual([expect.stringMatching(painter === "webgl" ? /^full-/ : /^light-/)]);
    expect(await heard(page, "ready")).toHaveLength(1);
    await expect.poll(() => frame.evaluate(() => window.handClock.waiting())).toBeGreaterThan(0);

    await slider(frame, "lag").fill("30");
    await expect
      .poll(() => heard(page, "change"))
      .toEqual([{ type: "steplab-change", key: "lag", value: "30", settings: `lag=30&painter=${painter}` }]);
    await run(frame, 240);
    const status = await statusOf(page);
    expect(status.lanes.map((lane) => lane.verdict)).toEqual(["spiral", "slow"]);
    expect(await frame.evaluate(() => window.steplab.status())).toEqual(status);
    expect((await heard(page, "verdict")).findLast((event) => event.lane === 0)).toMatchObject({
      verdict: "spiral",
      headline: "Spiral of death",
      caption: expect.stringContaining("30 ms"),
    });

    await figure(page).evaluate((element) => element.pause());
    const paused = await statusOf(page);
    await run(frame, 20);
    expect(paused.paused).toBe(true);
    expect(await statusOf(page)).toEqual(paused);
    await figure(page).evaluate((element) => element.restart());
    expect((await statusOf(page)).lanes.map((lane) => lane.steps)).toEqual([0, 0]);
    await figure(page).evaluate((element) => element.play());
    expect((await statusOf(page)).paused).toBe(false);
    await run(frame, 20);
    expect((await statusOf(page)).lanes[1].steps).toBeGreaterThan(0);
  });

  test(`a figure leaves its page's focus, scroll, style, wheel and Tab alone, with ${painter}`, async ({
    page,
    host,
  }) => {
    await host.open(
      `<input autofocus><step-lab painter="${painter}" scene="drone" loop="fixed" controls="none"></step-lab>
       <button>After</button>${FAR}`,
    );
    await runs(page);
    expect(
      await page.evaluate(() => ({
        focus: document.activeElement.localName,
        scrollY,
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        styled: document.querySelectorAll("html[style], body[style], step-lab[style]").length,
      })),
    ).toEqual({ focus: "input", scrollY: 0, sheets: 0, styled: 0 });

    const frame = await frameOf(page);
    await press(frame, "Pause");
    await page.locator("input").focus();
    const stops = [frame.locator(".scene"), ...(await frame.locator(".toolbar :is(button, a)").all())];
    for (const stop of [...stops, page.getByRole("button", { name: "After" })]) {
      await page.keyboard.press("Tab");
      await expect(stop).toBeFocused();
    }
    await frame.locator(".scene").hover();
    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
}

test("attributes are live, and the reader's other changes survive them", async ({ page, host }) => {
  await host.open('<step-lab paused scene="none" lag="5"></step-lab>');
  const frame = await frameOf(page);
  const settings = async (attributes) => (await write(page, attributes)).settings;
  await slider(frame, "cap").fill("9");
  await slider(frame, "lag").fill("7");
  expect(await settings({ render: " 12MS " })).toBe("scene=none&cap=9&lag=7&render=12");
  expect(await settings({ lag: "5" })).toBe("scene=none&cap=9&lag=5&render=12");
  expect(await settings({ lag: null, render: null })).toBe("scene=none&cap=9");

  await slider(frame, "cap").focus();
  expect(await settings({ loop: "variable,fixed,fixed", step: "10,20,30" })).toBe(
    "scene=none&loop=variable,fixed,fixed&step=10,20,30&cap=9",
  );
  await expect(frame.locator(".lane")).toHaveCount(3);
  await expect(slider(frame, "step")).toHaveCount(3);
  await expect(slider(frame, "cap")).toBeFocused();

  // One lane's control stays its own, even once the values agree.
  await frame.getByRole("group", { name: "Lane C" }).getByRole("slider").fill("10");
  await frame.getByRole("group", { name: "Lane B" }).getByRole("slider").fill("10");
  expect(await settings({ loop: null })).toBe("scene=none&loop=fixed,fixed,fixed&step=10&cap=9");
  await expect(slider(frame, "step")).toHaveCount(3);
  expect(await settings({ step: null })).toBe("scene=none&cap=9");
  await expect(slider(frame, "step")).toBeFocused();

  expect((await write(page, { paused: null })).paused).toBe(false);
  expect((await write(page, { paused: "" })).paused).toBe(true);
  expect(await heard(page, "error")).toEqual([]);
  expect(await heard(page, "ready")).toHaveLength(1);
});

test("a change of painter loads the other program", async ({ page, host }) => {
  await host.open('<step-lab paused lag="3"></step-lab>');
  await statusOf(page);
  expect(await write(page, { painter: "webgl" })).toMatchObject({ settings: "lag=3&painter=webgl", paused: true });
  await expect((await frameOf(page)).locator("canvas")).toHaveAttribute("data-painter", "webgl");
});

test("a bad value falls back, with a notice and one error event", async ({ page, host }) => {
  await host.open('<step-lab paused step="<img src=x>"></step-lab>');
  const frame = await frameOf(page);
  await expect(frame.locator(".notice")).toContainText('step: "<img src=x>" is not allowed');
  expect((await write(page, { lag: "4" })).settings).toBe("lag=4");
  expect(await heard(page, "error")).toEqual([{ type: "steplab-error", message: expect.stringMatching(/^step: /) }]);
  await write(page, { step: "10" });
  await expect(frame.locator(".notice")).toHaveCount(0);
});

test("only the reader's click starts burn, and it ends with its switch", async ({ page, host }) => {
  await host.open('<step-lab scene="none" burn="on" controls="burn"></step-lab>');
  const frame = await frameOf(page);
  await frame.evaluate(() => document.querySelector("[name=burn]").click());
  await page.locator("iframe").evaluate((iframe) => {
    iframe.contentWindow.postMessage({ steplab: "burn", on: true }, "*");
    iframe.contentWindow.postMessage({ steplab: "settings", query: "burn=on&controls=burn", changed: "burn" }, "*");
  });
  expect((await write(page, { burn: "ON" })).burn).toBe(false);
  await frame.getByRole("switch").click();
  expect((await statusOf(page)).burn).toBe(true);
  expect((await write(page, { controls: "lag" })).burn).toBe(false);
});

test("messages of the wrong source or shape are ignored, both ways", async ({ page, host, site }) => {
  await host.open(`<step-lab scene="none"></step-lab><iframe name="stranger" src="${site.url}icon.svg"></iframe>`);
  const frame = await frameOf(page);
  const JUNK = [null, 7, "status", {}, { steplab: "constructor" }, { steplab: "from-the-future" }];
  const [forFrame, forPage] = [
    [...JUNK, { steplab: "pause", paused: "yes" }, { steplab: "settings", query: 5, changed: "" }],
    [...JUNK, { steplab: "error", message: {}, fatal: true }, { steplab: "status", id: 1, status: null }],
  ];
  await figure(page)
    .locator("iframe")
    .evaluate((iframe, all) => all.map((data) => iframe.contentWindow.postMessage(data, "*")), forFrame);
  await frame.evaluate((all) => all.map((data) => parent.postMessage(data, "*")), forPage);

  // These are well formed, and each comes from the right origin but the wrong window.
  const last = page.evaluate(
    () => new Promise((done) => addEventListener("message", ({ data }) => data === "last" && done())),
  );
  await page.evaluate(() => {
    const sibling = document.body.appendChild(document.createElement("iframe")).contentWindow;
    const target = document.querySelector("step-lab").shadowRoot.querySelector("iframe").contentWindow;
    new sibling.Function("target", 'target.postMessage({ steplab: "pause", paused: true }, "*")')(target);
  });
  await page.frame("stranger").evaluate(() => {
    parent.postMessage({ steplab: "error", message: "No.", fatal: true }, "*");
    parent.postMessage("last", "*");
  });
  await last;
  expect(await statusOf(page)).toMatchObject({ paused: false, settings: "scene=none" });
  expect(await heard(page, "error")).toEqual([]);
});

test("an embed obeys only the origin that its address names", async ({ page, host, site }) => {
  await host.open(`<iframe src="${site.url}embed.html#host=${new URL(site.url).origin}"></iframe>`);
  const frame = page.frames()[1];
  await frame.evaluate(() => {
    window.arrived = new Promise((done) => addEventListener("message", () => setTimeout(done)));
  });
  await page.evaluate(() => frames[0].postMessage({ steplab: "settings", query: "", changed: "" }, "*"));
  await frame.evaluate(() => window.arrived);
  await expect(frame.locator(".stalled")).toBeAttached();
});

test("calls made before loading count, and only status() makes a distant figure load", async ({ page, host, site }) => {
  await host.open(`${FAR}<step-lab></step-lab>`);
  await figure(page).evaluate((element) => [element.play(), element.restart(), element.pause()]);
  await settle(page);
  expect(site.requests).toEqual(["steplab.js"]);
  const { paused, lanes } = await statusOf(page);
  expect([paused, lanes[0].steps, await page.evaluate(() => scrollY)]).toEqual([true, 0, 0]);
});

test("removal frees the frame and its listeners, and adding it again works", async ({ page, host }) => {
  await host.open('<step-lab scene="none"><p>Fallback</p></step-lab>');
  const devtools = await page.context().newCDPSession(page);
  const messageListeners = async () => {
    const { result } = await devtools.send("Runtime.evaluate", { expression: "window" });
    const { listeners } = await devtools.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
    return listeners.filter(({ type }) => type === "message").length;
  };
  await runs(page);
  expect(await messageListeners()).toBe(1);

  const refusals = await figure(page).evaluate((element) => {
    window.held = element;
    const pending = element.status();
    element.remove();
    return Promise.all([pending, element.status()].map((status) => status.catch((error) => error.message)));
  });
  expect(refusals).toEqual(["The figure was removed.", "The figure is not in a document."]);
  await expect.poll(() => page.frames().length).toBe(1);
  expect(await messageListeners()).toBe(0);

  await page.evaluate(() => {
    for (let i = 0; i < 20; i++) document.body.appendChild(window.held).status().catch(String);
  });
  await runs(page);
  expect([page.frames().length, await messageListeners()]).toEqual([2, 1]);
  await expect(page.getByText("Fallback")).toBeHidden();
});

test("with reduced motion or paused, it waits for Play", async ({ page, host }) => {
  await holdTime(page);
  for (const [reducedMotion, attribute] of [
    ["reduce", ""],
    ["no-preference", "paused"],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await host.open(`<step-lab ${attribute}></step-lab>`);
    const frame = await frameOf(page);
    await tick(frame, 30);
    expect((await statusOf(page)).lanes[1].steps).toBe(0);
    await frame.locator(".play-overlay button").press("Enter");
    await expect(frame.locator(".play-overlay")).toHaveCount(0);
    await expect(frame.locator(".transport button").first()).toBeFocused();
    await tick(frame, 30);
    expect((await statusOf(page)).lanes[1].steps).toBeGreaterThan(0);
  }
});

test("the script works twice over, as a module, and when added late", async ({ page, host, site }) => {
  const address = `${site.url}steplab.js`;
  site.hook = (_, response) => void response.setHeader("Access-Control-Allow-Origin", "*");
  const body = '<step-lab scene="none"></step-lab>';
  for (const head of [host.script.repeat(2), `<script type="module" src="${address}?v=1"></script>`]) {
    await host.open(body, { head });
    await runs(page);
  }
  await host.open(body, { head: "" });
  await page.addScriptTag({ url: address });
  await runs(page);
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });
  test("the children show", async ({ page, host }) => {
    await host.open("<step-lab><p>Fallback</p></step-lab>");
    await expect(page.getByText("Fallback")).toBeVisible();
  });
});

test("a fault that keeps time is reported as health, and not as a verdict", async ({ page, host }) => {
  await holdTime(page);
  await host.open('<step-lab scene="spinner" blend="interpolate,none" step="100"></step-lab>');
  const frame = await frameOf(page);
  await expect.poll(() => frame.evaluate(() => window.handClock.waiting())).toBeGreaterThan(0);
  await run(frame, 90);
  await expect
    .poll(() => heard(page, "health"))
    .toEqual([
      {
        type: "steplab-health",
        lane: 1,
        health: "poor",
        headline: "Stutter",
        caption: expect.stringContaining("same picture"),
      },
    ]);
  await figure(page).evaluate((element) => element.setAttribute("blend", "interpolate,extrapolate"));
  await statusOf(page);
  await run(frame, 90);
  await expect.poll(async () => (await heard(page, "health")).map(({ health }) => health)).toEqual(["poor", "good"]);
  expect(await heard(page, "verdict")).toEqual([]);
});
