import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { holdTime, tick } from "./support/clock";
import { SITE } from "./support/fixtures";
import { choose } from "./support/frames";
import { expect, figure, frameOf, heard, programs, runs, sendHeaders, statusOf, test } from "./support/host";
import { press } from "./support/lab";

const QUIET = '<step-lab scene="none" paused><p>Fallback</p></step-lab>';
const refusal = (page) => figure(page).evaluate((element) => element.status().catch((error) => error.message));
const allStatuses = (page) => page.locator("step-lab").evaluateAll((all) => Promise.all(all.map((e) => e.status())));

for (const storage of [true, false]) {
  test(`figures download the program once, through ${storage ? "storage" : "the HTTP cache"}`, async ({
    page,
    host,
    site,
  }) => {
    if (storage) sendHeaders(site, { "Cache-Control": "no-store" });
    else {
      await page.addInitScript(() => {
        delete window.caches;
        delete Navigator.prototype.locks;
      });
    }
    await host.open(QUIET.repeat(5), { sameSite: storage });
    // Four start at once. The last starts when the figure that downloaded has gone.
    await page.locator("step-lab").evaluateAll(async (all) => {
      await Promise.all(all.slice(0, 4).map((element) => element.status()));
      all[0].remove();
    });
    expect(await allStatuses(page)).toHaveLength(4);
    expect(programs(site)).toHaveLength(1);
  });
}

test("a figure does not wait for ever for one that was removed in mid-download", async ({ page, host, site }) => {
  site.hook = (path) => path.endsWith(".wasm.gz") && programs(site).length === 1;
  await host.open(`${QUIET}<div style="height:5000px"></div>${QUIET}`);
  await expect.poll(() => programs(site)).toHaveLength(1);
  const second = statusOf(page, 1);
  await expect(figure(page, 1).frameLocator("iframe").getByRole("progressbar")).toBeAttached();
  await figure(page).evaluate((element) => element.remove());
  expect((await second).scene).toBe("none");
});

test("a figure loads when it comes near, and only visible ones run", async ({ page, host }) => {
  await holdTime(page);
  await host.open(
    '<step-lab scene="none"></step-lab><div style="height:5000px"></div><step-lab scene="none"></step-lab>',
  );
  const wantsFrames = (frame) => frame.evaluate(() => window.handClock.waiting() > 0);
  const first = await frameOf(page);
  await expect.poll(() => wantsFrames(first)).toBe(true);
  await expect(page.locator("iframe")).toHaveCount(1);

  await page.evaluate(() => scrollTo(0, 1e5));
  await expect(page.locator("iframe")).toHaveCount(2);
  const second = await frameOf(page, 1);
  await expect.poll(async () => [await wantsFrames(first), await wantsFrames(second)]).toEqual([false, true]);
  await tick(second, 30);
  expect((await allStatuses(page)).map(({ lanes }) => lanes[1].steps > 0)).toEqual([false, true]);
});

test("a damaged stored program heals, and older builds are dropped", async ({ page, host, site }) => {
  // An inflated copy has no checksum of its own, which makes it the harder case.
  site.hook = (path, response) => {
    if (!path.endsWith(".wasm.gz")) return false;
    response.writeHead(200, { "Cache-Control": "no-store" }).end(gunzipSync(readFileSync(join(SITE, path))));
    return true;
  };
  const stored = async () =>
    (await frameOf(page)).evaluate(async () =>
      (await (await caches.open("steplab-programs")).keys()).map(({ url }) => url.split("/").at(-1)),
    );
  await host.open(QUIET, { sameSite: true });
  await expect.poll(stored).toHaveLength(1);
  const [name] = programs(site);
  await (await frameOf(page)).evaluate(async (file) => {
    const cache = await caches.open("steplab-programs");
    const bytes = new Uint8Array(await (await cache.match(file)).arrayBuffer());
    bytes[bytes.length - 5000] ^= 1;
    await cache.put(file, new Response(bytes));
    await cache.put("light-0123456789ab.wasm.gz", new Response("an older build"));
    await cache.put("full-0123456789ab.wasm.gz", new Response("another program"));
  }, name);

  await page.reload();
  await expect.poll(stored).toEqual(["full-0123456789ab.wasm.gz", name]);
  expect(programs(site)).toEqual([name, name]);
  expect(await heard(page, "error")).toEqual([]);
});

test("a failed download shows the children and a way to try again", async ({ page, host, site }) => {
  site.hook = (path, response) => path.endsWith(".wasm.gz") && Boolean(response.writeHead(503).end());
  await host.open(QUIET);
  expect(await refusal(page)).toContain("503");
  expect(await heard(page, "error")).toEqual([{ type: "steplab-error", message: expect.stringContaining("503") }]);
  await expect(page.getByText("Fallback")).toBeVisible();

  site.hook = undefined;
  await press(page.frameLocator("iframe"), "Try again");
  await expect(page.getByText("Fallback")).toBeHidden();
  expect((await statusOf(page)).scene).toBe("none");
});

test("a missing embed.html ends in the children, not a blank box", async ({ page, host, site }) => {
  site.hook = (path, response) => path === "embed.html" && Boolean(response.writeHead(404).end("Not here"));
  await host.open(QUIET);
  expect(await refusal(page)).toContain(`could not be loaded from ${site.url}embed.html`);
  await expect(page.getByText("Fallback")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});

for (const gone of ["js", "css"]) {
  test(`a stale embed.html whose ${gone} is gone heals, or in a plain iframe says so`, async ({ page, host, site }) => {
    const stale = readFileSync(join(SITE, "embed.html"), "utf8").replace(new RegExp(`-\\w+\\.${gone}`), `-0.${gone}`);
    site.hook = (_, response, { url }) =>
      url.endsWith("embed.html") && Boolean(response.writeHead(200, { "Content-Type": "text/html" }).end(stale));
    await host.open(`<step-lab scene="none"></step-lab><iframe id="plain" src="${site.url}embed.html"></iframe>`);
    await runs(page);
    expect(await heard(page, "error")).toEqual([]);
    await expect(page.frameLocator("#plain").getByText("has not started")).toBeVisible();
  });
}

const HOSTS = {
  "has no such file": (response) => response.writeHead(404).end(),
  "answers with its own page": (response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html>"),
};

for (const [how, answer] of Object.entries(HOSTS)) {
  for (const file of [/^light-/, /^assets\/embed-.*js$/]) {
    test(`a host that ${how} for ${file.source} is named in the figure and the console`, async ({
      page,
      host,
      site,
    }) => {
      const errors = [];
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      // A page that is run as a script is a syntax error, which is not this test's.
      page.removeAllListeners("pageerror");
      site.hook = (path, response) => file.test(path) && Boolean(answer(response));
      await host.open(QUIET);
      const message = await refusal(page);
      expect(message).toContain(site.url + site.requests.find((path) => file.test(path)));
      expect(message).toContain("uploaded");
      expect(errors.join()).toContain(message);
      const inFrame = (await page.locator("iframe").count()) > 0;
      await expect((inFrame ? page.frameLocator("iframe") : page).getByText(message)).toBeVisible();
    });
  }
}

test("a sandboxed frame that is refused its program says which header it needs", async ({ page, host, site }) => {
  await host.open(`<iframe sandbox="allow-scripts" src="${site.url}embed.html"></iframe>`);
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText(/light-.*Access-Control-Allow-Origin/);
});

test("an embed.html that is cut off ends in the children and a message", async ({ page, host, site }) => {
  await page.clock.install();
  const whole = readFileSync(join(SITE, "embed.html"), "utf8");
  const endings = { closed: (response) => response.end(), reset: (response) => response.socket.end(), stalled() {} };
  for (const at of ["<link", "<main", '<div class="controls"']) {
    for (const [how, end] of Object.entries(endings)) {
      site.hook = (path, response) => {
        if (path !== "embed.html") return false;
        response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "no-store" });
        response.write(whole.slice(0, whole.indexOf(at)), () => end(response));
        return true;
      };
      await host.open(QUIET, { waitUntil: "domcontentloaded" });
      const failed = () => page.clock.fastForward(5000).then(() => heard(page, "error"));
      await expect.poll(failed, `${how} at ${at}`).not.toEqual([]);
      await expect(page.getByText("Fallback")).toBeVisible();
      await expect(page.getByText(site.url)).toBeVisible();
    }
  }
});

test("a figure that was given up as late still runs when it comes", async ({ page, host, site }) => {
  await page.clock.install();
  const held = [];
  site.hook = (path, response) => path === "embed.html" && held.push(response) > 0;
  await host.open(QUIET, { waitUntil: "domcontentloaded" });
  await expect.poll(() => held.length).toBe(1);
  await page.clock.fastForward(15_000);
  await expect(page.getByText("has not arrived")).toBeVisible();
  held[0].writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(join(SITE, "embed.html")));
  await expect.poll(() => heard(page, "ready")).toHaveLength(1);
  await expect(page.getByText("Fallback")).toBeHidden();
});

test("being offline is called that", async ({ page, context, host, site }) => {
  await host.open(`<div style="height:5000px"></div>${QUIET}`);
  await context.setOffline(true);
  expect(await refusal(page)).toContain("this device is offline");
  await context.setOffline(false);

  await page.goto(`${site.url}frames.html`);
  await context.setOffline(true);
  await choose(page, "16.7\n".repeat(100));
  await expect(page.locator(".task-failure")).toContainText("this device is offline");
});
