import { openHeld, tick } from "./support/clock";
import { violations } from "./support/fixtures";
import { expect, figure, frameOf, heard, settle, statusOf, test, write } from "./support/host";
import { PAINTERS, press, run, slider } from "./support/lab";
import { difference, LANE_A, patch, pixels } from "./support/pixels";

const settings = async (page, index = 0) => (await statusOf(page, index)).settings;

test("both painters draw the same views, with their words, and a pause scrubs them", async ({ page, site }) => {
  const pictures = [];
  for (const painter of PAINTERS) {
    const query = `loop=fixed&display=60&step=50&blend=none&show=timing,motion,chart,buttons&painter=${painter}`;
    await openHeld(page, `${site.url}embed.html?${query}`);
    await run(page, 62);
    await press(page, "Pause");
    await tick(page, 2);
    await expect(page.locator(".lettering")).toContainText(/50 ms.*waiting.*red: drawn again/);
    const now = await pixels(page, page.locator(".lane"));
    expect(patch(now, LANE_A).count).toBeGreaterThan(3000);
    pictures.push(now);

    await slider(page, "timeline").press("ArrowLeft");
    await tick(page, 2);
    expect(difference(now, await pixels(page, page.locator(".lane")))).toBeGreaterThan(0.02);
  }
  expect(difference(...pictures)).toBeLessThan(0.003);
});

test("show picks the parts and their order, and titles stay text", async ({ page, host }) => {
  await host.open(
    '<main><h1>Page</h1><step-lab paused show="buttons,code,ledger,title,timing" titles="<b>Mine"></step-lab>',
  );
  const frame = await frameOf(page);
  const parts = () =>
    frame
      .locator(".lane")
      .first()
      .evaluate((lane) => [...lane.children].map((part) => part.className || part.localName));
  expect(await parts()).toEqual(["code", "ledger", "header", "strip timing"]);
  await expect(frame.locator(".lane h2")).toHaveText(["<b>Mine", "Step cap 5"]);
  await expect(frame.locator(".toolbar + .stage")).toHaveCount(1);
  await press(frame, "Next frame");
  await expect(frame.locator("[data-term=real] dd").first()).toHaveText("17");
  expect(await violations(frame)).toEqual([]);

  await write(page, { show: "motion", controls: "none" });
  expect(await parts()).toEqual(["strip motion"]);
  await expect(frame.getByRole("button")).toHaveText(["Full screen"]);
});

test("layout=rows gives a phone wide pictures", async ({ page, host }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await host.open('<step-lab paused layout="rows"></step-lab>');
  const scenes = await (await frameOf(page)).locator(".scene").all();
  for (const scene of scenes) expect((await scene.boundingBox()).width).toBe(320);
  expect(scenes).toHaveLength(2);
});

for (const painter of PAINTERS) {
  test(`a figure takes its page's colours, and follows them, with ${painter}`, async ({ page, host }) => {
    const style = `<style>body { background: #201008; color: #eee; --brand: hsl(120 100% 40%) }
      step-lab { --steplab-background: transparent; --steplab-lane-a: var(--brand); --steplab-font: serif }</style>`;
    await host.open(`${style}<step-lab loop="fixed" show="title,timing" painter="${painter}"></step-lab>`);
    const frame = await frameOf(page);
    const count = async (colour) => patch(await pixels(page, figure(page)), colour).count;
    await expect.poll(() => count([0, 204, 0])).toBeGreaterThan(3000);
    expect(await count([0x20, 0x10, 0x08])).toBeGreaterThan(100_000);
    await expect(frame.locator("h2")).toHaveCSS("color", "rgb(232, 237, 244)");
    await expect(frame.locator("h2")).toHaveCSS("font-family", /^serif/);

    await page.addStyleTag({ content: "html body { --brand: #c0c } body step-lab { --steplab-background: #ffd }" });
    await expect.poll(() => count([204, 0, 204])).toBeGreaterThan(3000);
    expect(await count([0xff, 0xff, 0xdd])).toBeGreaterThan(100_000);
    await expect(frame.locator("h2")).toHaveCSS("color", "rgb(27, 36, 48)");
  });
}

test("buttons and links in the prose set a figure, from its own settings each time", async ({ page, host }) => {
  await host.open(`<a href="#m%C3%A1s%20lejos" data-steplab-set="cap=9">far</a>
    <step-lab paused scene="none" lag="1"></step-lab>
    <button data-steplab-set="lag=30&step=40"><b>slow</b></button> <button data-steplab-set="cap=2">cap</button>
    <button data-steplab-set="onclick=alert(1)&lagg=3">wrong</button>
    <div style="height:4000px"></div><figure id="más lejos"><step-lab scene="none"></step-lab></figure>`);
  await press(page, "slow");
  expect(await statusOf(page)).toMatchObject({ settings: "scene=none&step=40&lag=30", paused: false });
  await slider(await frameOf(page), "cap").press("ArrowRight");
  await press(page, "cap");
  expect(await settings(page)).toBe("scene=none&cap=2&lag=1");
  await press(page, "wrong");
  expect(await settings(page)).toBe("scene=none&lag=1");
  expect(await figure(page).getAttribute("onclick")).toBeNull();
  expect((await heard(page, "error")).at(-1).message).toContain("the nearest is lag");

  await press(page, "slow");
  await write(page, { lag: "12" });
  await press(page, "cap");
  expect(await settings(page)).toBe("scene=none&cap=2&lag=12");

  await page.getByRole("link", { name: "far" }).click();
  await expect(figure(page, 1)).toBeInViewport();
  expect(await settings(page, 1)).toBe("scene=none&cap=9");
});

test("an author's slips are named, and ordinary attributes pass", async ({ page, host }) => {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await host.open(`<step-lab sceen="bounce" frame-lag="30" step="16,7" id="a" class="b" data-c="d" v-if="e"><p>1</p><p>2</p></step-lab>
    <article><step-lab paused />\n<p>The rest of the article</p></article>`);
  const frame = await frameOf(page);
  await expect(frame.locator(".notice")).toContainText(/"sceen".*nearest is scene\s*"frame-lag".*nearest is lag/);
  await write(page, { cap: "3" });
  expect(await heard(page, "error")).toHaveLength(2);
  expect(warnings.filter((text) => /write 16\.7/.test(text))).toHaveLength(1);
  expect(warnings.filter((text) => /not closed/.test(text))).toHaveLength(1);
});

test("an unclosed element gets a warning wherever that can be told, and a closed one never", async ({ page, host }) => {
  const unclosed = [
    "<p>See <step-lab ID /> and then read on.</p>",
    "<p>See <step-lab ID />, and then\nread on.\n</p>",
    "<p>See\n<step-lab ID />\nand then read on.</p>",
    "<figure><step-lab ID /><figcaption>A spiral</figcaption></figure>",
    "<div>\n  <step-lab ID />\n  <p>Read on.</p>\n</div>",
    "<section>\n<step-lab ID />\n<p>One</p>\n<h2>Two</h2>\n</section>",
    "<main>\n<step-lab ID />\n<p>One</p>\n<p>Two</p>\n<p>Three</p>\n</main>",
  ];
  const closed = [
    "<figure><step-lab ID>\n<p>Fallback</p>\n</step-lab></figure>",
    "<figure><step-lab ID>\n<p>Fallback</p></step-lab></figure>",
    "<figure>\n  <step-lab ID>\n    <p>One</p>\n    <p>Two</p>\n  </step-lab></figure>",
    '<section><step-lab ID><img slot="poster" alt=""><p>One</p><p>Two</p><p>Three</p></step-lab></section>',
    "<section>\n<step-lab ID>\n<p>One</p>\n<p>Two</p>\n</step-lab></section>",
    "<p>See <step-lab ID>Fallback</step-lab></p>",
    "<p>See <step-lab ID> Fallback </step-lab></p>",
    "<p><step-lab ID>\n</step-lab></p>",
  ];
  await page.addInitScript(() => {
    window.warned = [];
    console.warn = (_, element) => window.warned.push(Number(element.id));
  });
  const all = [...unclosed, ...closed];
  await host.open(`${all.map((html, n) => html.replace("ID", `id="${n}"`)).join("")}<hr>`, { head: host.script });
  const warned = await page.evaluate(() => window.warned);
  expect(warned.map((n) => all[n])).toEqual(unclosed);
});

test("Tab reaches each figure, however far apart, and goes on into it", async ({ page, host }) => {
  const far = '<div style="height:4000px"></div><step-lab paused scene="none" controls="none"></step-lab>';
  await host.open(`<a href="#">Start</a>${far.repeat(3)}`);
  await page.keyboard.press("Tab");
  for (let index = 0; index < 3; index++) {
    await expect(page.locator("iframe")).toHaveCount(index);
    while (!(await figure(page, index).evaluate((element) => element === document.activeElement))) {
      await page.keyboard.press("Tab");
    }
    await expect.poll(() => heard(page, "ready")).toHaveLength(index + 1);
    // The frame has a process of its own, which the focus reaches a moment after the event.
    const frame = figure(page, index).frameLocator("iframe");
    await expect.poll(() => frame.locator("body").evaluate(() => document.hasFocus())).toBe(true);
    await page.keyboard.press("Tab");
    await expect(frame.getByRole("button", { name: "Play" }).first()).toBeFocused();
  }
});

test("a figure has room in a parent that shrinks to fit, and never widens its page", async ({ page, host }) => {
  const lab = '<step-lab paused scene="none"></step-lab>';
  await host.open(`<div style="display:flex;justify-content:center"><figure style="margin:0">${lab}</figure></div>
    <div style="display:flex;flex-direction:column;align-items:center"><div>${lab}</div></div>
    <div style="display:grid;place-items:center"><div>${lab}</div></div><div style="float:left">${lab}</div>`);
  for (const width of [1100, 320]) {
    await page.setViewportSize({ width, height: 760 });
    await settle(page);
    const widths = await page.locator("step-lab").evaluateAll((all) => all.map((element) => element.offsetWidth));
    expect(widths).toEqual(Array(4).fill(Math.min(640, width - 16)));
  }
});

test("a paused figure that was played is paused when it is put back", async ({ page, host }) => {
  await host.open('<step-lab paused scene="none"></step-lab>');
  await figure(page).evaluate((element) => element.play());
  expect((await statusOf(page)).paused).toBe(false);
  await figure(page).evaluate((element) => document.body.append(element));
  expect((await statusOf(page)).paused).toBe(true);
});
