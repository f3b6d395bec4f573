import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { changeTheme, openHeld, tick } from "./support/clock";
import { expect, open, SITE, status, test } from "./support/fixtures";
import { lane, PAINTERS, press, run, slider } from "./support/lab";
import { CRATE, patch, pixels } from "./support/pixels";

const isProgram = (path) => path.endsWith(".wasm.gz");
const file = (path) => readFileSync(join(SITE, path));
const crates = async (page, theme = "light") =>
  patch(await pixels(page, lane(page, "B").locator(".scene")), CRATE[theme]).count;

const FAILURES = {
  missing: [(response) => response.writeHead(404).end(), /missing/],
  refused: [(response) => response.writeHead(503).end(), /503/],
  truncated: [(response, path) => response.end(file(path).subarray(0, 400_000)), /cut short/],
  "replaced by a page": [(response) => response.end("<!doctype html>Sign in to the hotel's network"), /is a web page/],
};

for (const [name, [answer, message]] of Object.entries(FAILURES)) {
  test(`a program that is ${name} shows a message and a retry`, async ({ page, site }) => {
    site.hook = (path, response) => isProgram(path) && Boolean(answer(response, path));
    await page.goto(`${site.url}?painter=canvas&lag=9`);
    await expect(page.getByRole("alert")).toHaveText(message);
    site.hook = undefined;
    await press(page, "Try again");
    await expect(slider(page, "lag")).toHaveValue("9");
  });
}

test("loading shows progress", async ({ page, site }) => {
  let finish = () => {};
  site.hook = (path, response) => {
    if (!isProgram(path)) return false;
    const half = file(path).length >> 1;
    response.write(file(path).subarray(0, half));
    finish = () => response.end(file(path).subarray(half));
    return true;
  };
  await page.goto(`${site.url}?painter=canvas`);
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeCloseTo(0.5, 1);
  finish();
  await expect(page.locator(".lane")).toHaveCount(2);
});

for (const how of ["with Content-Encoding", "on its own disk"]) {
  test(`a host that inflates the program ${how} works, and no other host is asked for anything`, async ({
    page,
    site,
  }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    site.hook = (path, response) => {
      if (!isProgram(path)) return false;
      if (how.includes("disk")) response.end(gunzipSync(file(path)));
      else response.writeHead(200, { "Content-Encoding": "gzip" }).end(file(path));
      return true;
    };
    await open(page, `${site.url}?painter=canvas`);
    expect(asked.filter((url) => !url.startsWith(site.url))).toEqual([]);
  });
}

test("a page whose scripts have been replaced on the site says to reload", async ({ page, site }) => {
  site.hook = (path, response) => path.endsWith(".js") && Boolean(response.writeHead(404).end());
  await page.goto(site.url);
  await expect(page.getByText("Reload the page")).toBeVisible();
});

test("a page names every file of its build by a hash, so two builds cannot mix", () => {
  for (const page of ["index.html", "lesson.html", "embed.html"]) {
    const files = [...String(file(page)).matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map((match) => match[1]);
    expect(files.length).toBeGreaterThan(1);
    expect(files.filter((name) => !/-[0-9a-f]{12}\.\w+$|^(steplab|watch)\.js$/.test(name))).toEqual([]);
  }
});

test("without WebAssembly the page says so", async ({ page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("without WebGL2 only the light program is downloaded", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  });
  await openHeld(page, site.url);
  expect(site.requests.filter(isProgram)).toEqual([expect.stringMatching(/^light/)]);
  expect(await crates(page)).toBeGreaterThan(300);
});

test("a lost WebGL context costs no reload and no step", async ({ page, site }) => {
  await openHeld(page, site.url);
  await run(page, 30);
  await page.locator(".surface canvas").evaluate(
    (canvas) =>
      new Promise((lost) => {
        addEventListener("webglcontextlost", lost, { capture: true });
        canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
      }),
  );
  await run(page, 30);
  await page.setViewportSize({ width: 1000, height: 700 });
  await run(page, 6);
  await expect(page.locator(".surface canvas")).toHaveAttribute("data-painter", "canvas");
  expect((await status(page)).lanes[0].steps).toBe(55);
  expect(await crates(page)).toBeGreaterThan(300);
});

test("an hour in a hidden tab, and timestamps that repeat or go back, make no jump", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  for (const [hidden, ms] of [
    [true, 3_600_000],
    [true, 900],
    [false, 3_600_000],
    [false, -1000 / 60],
    [false, -50],
    [false, -60_000],
  ]) {
    await run(page, 10);
    await hide(hidden);
    expect(await page.evaluate(() => window.handClock.waiting())).toBe(hidden ? 0 : 1);
    await page.evaluate((gap) => window.handClock.skip(gap), ms);
    if (hidden) await hide(false);
  }
  await run(page, 10);
  const { frames, dropped_ms } = (await status(page)).lanes[1];
  expect(frames.length).toBeGreaterThan(50);
  expect(Math.max(...frames.map((f) => f.ms))).toBeLessThan(17);
  expect(dropped_ms).toBe(0);
});

for (const painter of PAINTERS) {
  test(`the picture survives no room, rotation, zoom and a change of theme while paused (${painter})`, async ({
    page,
    site,
  }) => {
    await openHeld(page, `${site.url}?painter=${painter}`);
    await press(page, "Pause");
    for (const style of ["display: none", "width: 0", ""]) {
      await page.locator(".lab").evaluate((lab, css) => lab.setAttribute("style", css), style);
      await tick(page, 2);
    }
    const session = await page.context().newCDPSession(page);
    for (const [width, height, deviceScaleFactor] of [
      [400, 800, 3],
      [800, 400, 1.25],
      [1100, 760, 1],
    ]) {
      await session.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
      const misfit = async () => {
        await tick(page, 2);
        return page.evaluate(() => {
          const [a, b] = [...document.querySelectorAll(".scene")].map((scene) => scene.getBoundingClientRect());
          return Math.abs(document.querySelector(".surface canvas").width - (b.right - a.left) * devicePixelRatio);
        });
      };
      await expect.poll(misfit).toBeLessThanOrEqual(1);
    }
    expect(await crates(page)).toBeGreaterThan(300);
    await changeTheme(page, "dark");
    expect(await crates(page, "dark")).toBeGreaterThan(300);
  });

  test(`seeded random use of every control breaks nothing (${painter})`, async ({ page, site }) => {
    await openHeld(page, `${site.url}?painter=${painter}&lag=40`);
    const shown = await page.evaluate(async () => {
      let seed = 7;
      const pick = (list) => {
        seed = (seed * 48271) % 2147483647;
        return list[seed % list.length];
      };
      const texts = new Set();
      window.handClock.mute(true);
      for (let n = 0; n < 250; n++) {
        const target = pick([
          ...document.querySelectorAll(".lab :is(button, input, select:not([name=painter]), summary, .scene)"),
        ]);
        if (target.matches("select")) target.value = pick([...target.options].filter((o) => o.value !== "pile")).value;
        else if (target.matches("[type=range]")) target.value = pick([target.min, target.max, target.max / 3]);
        else if (target.matches("input:not([type=checkbox])")) target.value = pick(["", "0", "-1", "1e99", "3.3"]);
        else if (target.matches(".scene"))
          target.dispatchEvent(new KeyboardEvent(pick(["keydown", "keyup"]), { code: pick(["Space", "KeyA"]) }));
        else target.click();
        for (const type of ["input", "change"]) target.dispatchEvent(new Event(type));
        document.querySelector("dialog[open]")?.close();
        await window.handClock.tick(pick([1, 2, 12]));
        for (const word of document
          .querySelector(".lab")
          .textContent.match(/NaN|undefined|Infinity|null|stopped:.*/g) ?? [])
          texts.add(word);
        for (const l of window.steplab.status().lanes) {
          if (Math.abs(l.simulated_ms + l.waiting_ms + l.dropped_ms - l.real_ms) > 1e-6) texts.add("unbalanced");
        }
      }
      return [...texts];
    });
    expect(shown).toEqual([]);
    await page
      .locator(".presets button")
      .first()
      .evaluate((choice) => choice.click());
    if ((await status(page)).paused) await press(page, "Play");
    await run(page, 60);
    expect((await status(page)).lanes[1].steps).toBeGreaterThan(20);
  });
}

test("a machine that cannot keep up is named as the limit", async ({ page, site }) => {
  await openHeld(page, `${site.url}?painter=canvas&scene=pile&step=5`);
  await page.evaluate(() => {
    // Every look at the clock finds that another 5 ms have gone.
    let now = performance.now();
    performance.now = () => {
      now += 5;
      return now;
    };
  });
  await tick(page, 60);
  await expect(page.locator(".notice[data-topic=machine]")).toContainText("Your computer cannot keep up");
  expect((await status(page)).lanes.map((l) => l.verdict)).toEqual(["steady", "steady"]);
});

test("a browser whose language is the C locale still starts", async ({ page, site }) => {
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, "language", { get: () => "C" }));
  await open(page, `${site.url}?painter=canvas`);
  await expect(page.locator(".lane")).toHaveCount(2);
});
