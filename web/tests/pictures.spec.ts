import { readFileSync } from "node:fs";
import { openHeld } from "./support/clock";
import { open, status, violations } from "./support/fixtures";
import { expect, figure, frameOf, runs, sendHeaders, statusOf, test } from "./support/host";
import { press, run } from "./support/lab";

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

test("Save picture gives an SVG and a PNG of the same moment, and a GIF that moves", async ({ page, site }) => {
  sendHeaders(site, { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" });
  await openHeld(page, `${site.url}?lag=30&display=60&painter=canvas`);
  await run(page, 120);
  await press(page, "Save picture");
  expect(await violations(page)).toEqual([]);
  const files = [await saved(page, "SVG"), await saved(page, "PNG"), await saved(page, "GIF, 5 s")];
  expect(`${files[0]}`).toContain(">Spiral of death<");
  await press(page, "Close");
  await expect.poll(async () => (await status(page)).paused).toBe(false);

  site.hook = undefined;
  await page.goto(`${site.url}embed.html?paused`);
  const { sizes, frames, svgToPng, firstToLast } = await page.evaluate(
    async ([svg, png, gif]) => {
      const load = async (type, data) => {
        const image = Object.assign(new Image(), { src: `data:image/${type};base64,${data}` });
        await image.decode();
        return image;
      };
      const read = (image) => {
        const context = new OffscreenCanvas(180, 120).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(image, 0, 0, 180, 120);
        return context.getImageData(0, 0, 180, 120).data;
      };
      const apart = (a, b) => a.filter((value, i) => Math.abs(value - b[i]) > 60).length / a.length;
      const images = [await load("svg+xml", svg), await load("png", png), await load("gif", gif)];
      const film = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(atob(gif), (c) => c.charCodeAt(0)) });
      await film.tracks.ready;
      const frames = film.tracks.selectedTrack.frameCount;
      const at = async (frameIndex) => read((await film.decode({ frameIndex })).image);
      return {
        sizes: images.map((image) => image.width),
        frames,
        svgToPng: apart(read(images[0]), read(images[1])),
        firstToLast: apart(await at(0), await at(frames - 1)),
      };
    },
    files.map((file) => file.toString("base64")),
  );
  expect({ sizes, frames }).toEqual({ sizes: [720, 1440, 720], frames: 100 });
  expect(svgToPng).toBeLessThan(0.01);
  expect(firstToLast).toBeGreaterThan(0.02);
});

test("the Embed dialog previews its choices, and the snippet has them, with a fallback and a poster", async ({
  page,
  host,
  site,
}) => {
  await open(page, `${site.url}?scene=spinner&painter=canvas`);
  await press(page, "Embed");
  const dialog = page.getByRole("dialog");
  for (const name of ["Motion", "Transparent", "Include a poster"])
    await dialog.getByRole("checkbox", { name }).check();
  for (const name of ["Gauge", "Numbers", "Step cap"]) await dialog.getByRole("checkbox", { name }).uncheck();
  await dialog.getByRole("textbox", { name: "A", exact: true }).fill(`It's "<mine>" & 100%`);
  await dialog.getByRole("combobox", { name: "Language" }).selectOption("es");
  await expect(page.frameLocator("iframe").locator(".lane h2")).toHaveText([`It's "<mine>" & 100%`, /^Tope/]);
  await expect(page.frameLocator("iframe").locator(".motion")).toHaveCount(2);
  const field = page.getByRole("textbox", { name: "Two lines for any site" });
  await expect(field).toHaveValue(/Aquí va/);
  const [snippet, previewed] = [await field.inputValue(), (await statusOf(page)).settings];
  expect(snippet.split("\n")).toHaveLength(2);
  expect((await status(page)).lanes[0].title).toBe("No step cap");
  await press(page, "Close");
  await expect(page.locator("iframe")).toHaveCount(0);

  // Not every browser keeps a frame's caches apart from the lab's.
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  const held = [];
  site.hook = (path, response) => path.endsWith(".wasm.gz") && held.push(response) > 0;
  await host.open(snippet, { head: "" });
  const poster = page.locator("step-lab > img");
  await expect(poster).toBeVisible();
  expect(await poster.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(720);
  await expect.poll(() => held.length).toBe(1);
  site.hook = (path, response) => path.endsWith(".wasm.gz") && Boolean(response.writeHead(503).end());
  held[0].writeHead(503).end();
  await expect(page.getByRole("link", { name: /^Abrir/ })).toHaveAttribute("href", /scene=spinner.*lang=es/);
  site.hook = undefined;
  await press(page.frameLocator("iframe"), "Reintentar");
  await expect(poster).toBeHidden();
  await runs(page);
  expect((await statusOf(page)).settings).toBe(previewed);
});

test("on paper, the lesson has every figure within the page", async ({ page, site }) => {
  await page.goto(`${site.url}lesson.html`);
  await statusOf(page);
  await page.setViewportSize({ width: 700, height: 900 });
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const figures = await page.locator("figure").count();
  const printed = () =>
    page.locator("step-lab > img").evaluateAll(
      (all) =>
        all.filter((image) => {
          const { left, right, height } = image.getBoundingClientRect();
          return image.naturalWidth > 0 && height > 100 && left >= 0 && right <= 700;
        }).length,
    );
  await expect.poll(printed).toBe(figures);
  await expect(page.locator("iframe:visible")).toHaveCount(0);
});

test("on paper, a figure with no poster is a still, or else its fallback", async ({ page, host }) => {
  await host.open('<step-lab paused></step-lab><div style="height:9000px"></div><step-lab><p>Fallback</p></step-lab>');
  const frame = await frameOf(page);
  await page.emulateMedia({ media: "print" });
  await frame.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(frame.locator(".printed svg")).toBeVisible();
  await expect(frame.locator(".printed svg")).toContainText("Step cap 5");
  await expect(frame.locator("main")).toBeHidden();
  await expect(figure(page, 1).getByText("Fallback")).toBeVisible();
});

test("the lab and the lesson name a picture for social sites", async ({ page, site }) => {
  for (const name of ["index.html", "lesson.html"]) {
    const html = await (await page.request.get(site.url + name)).text();
    const png = await (await page.request.get(site.url + html.match(/og:image" content="(.+?)"/)[1])).body();
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);
  }
});
