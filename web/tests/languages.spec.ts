import { open, status } from "./support/fixtures";
import { expect, figure, frameOf, heard, settle, statusOf, test, write } from "./support/host";
import { press, slider } from "./support/lab";

const catalogues = (site) => site.requests.filter((path) => path.endsWith(".json")).map((path) => path.slice(7, 9));

test("a figure follows the nearest lang, and downloads only that", async ({ page, host, site }) => {
  await host.open('<div lang="fr"><step-lab paused scene="none" display="60"></step-lab></div>');
  const frame = await frameOf(page);
  await slider(frame, "lag").fill("3");
  expect(catalogues(site)).toEqual([]);

  await page.locator("body > div").evaluate((around) => around.setAttribute("lang", "es-MX"));
  await press(frame, "Avanzar");
  await expect(frame.locator(".readouts").first()).toContainText("16,7 ms");
  await expect(frame.locator("html")).toHaveAttribute("lang", "es");
  await expect(frame.getByRole("link")).toHaveText(/^Abrir/);
  await expect(slider(frame, "lag")).toHaveValue("3");

  expect((await write(page, { lang: "zh" })).lanes[0].title).toBe("无步数上限");
  expect(catalogues(site)).toEqual(["es", "zh"]);
  expect(await heard(page, "error")).toEqual([]);
});

test("an author's messages replace Go's and the page's, from JSON or a file", async ({ page, host, site }) => {
  const own = { "loop.unguarded.name": "<i>Reckless", control: { restart: "Again" }, "headline.oops": "x" };
  await host.open(`<step-lab paused scene="none" lang="es" messages='${JSON.stringify(own)}'></step-lab>`);
  const frame = await frameOf(page);
  await expect(frame.locator(".lane h2")).toHaveText(["<i>Reckless", /^Tope/]);
  await expect(frame.getByRole("button", { name: "Again" })).toBeVisible();
  await expect(frame.locator(".notice")).toContainText("headline.oops");
  expect(await heard(page, "error")).toHaveLength(1);

  site.hook = (path, response) =>
    path === "fr.json" &&
    Boolean(response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end('{"title":{"cap":"Limite {cap}"}}'));
  expect((await write(page, { lang: "fr", messages: `${site.url}fr.json` })).lanes[1].title).toBe("Limite 5");
  await expect(frame.locator("html")).toHaveAttribute("lang", "fr");

  for (const [messages, complaint] of [
    [`${site.url}gone.json`, "gone.json could not be read"],
    ["{oops", "not a JSON object"],
  ]) {
    expect((await write(page, { messages })).lanes[1].title).toBe("Step cap 5");
    await expect(figure(page).frameLocator("iframe").locator(".notice")).toContainText(complaint);
  }
});

test("a catalogue with thousands of unknown ids gets a few notices, and a count", async ({ page, host }) => {
  const own = Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [`no.${n}`, "x"]));
  await host.open(`<step-lab paused scene="none" messages='${JSON.stringify(own)}'></step-lab>`);
  await expect((await frameOf(page)).locator(".notice")).toHaveText(/^(.*no message.*\n){3}And 9997 more/);
  expect(await heard(page, "error")).toHaveLength(4);
});

test("a language that does not arrive leaves English, and says so", async ({ page, host, site }) => {
  site.hook = (path, response) => path.endsWith(".json") && Boolean(response.writeHead(404).end());
  await host.open('<step-lab paused scene="none" lang="zh"></step-lab>');
  expect((await statusOf(page)).lanes[0].title).toBe("No step cap");
  expect((await heard(page, "error"))[0].message).toContain(`${site.url}assets/zh-`);
});

test("the lab changes language with its experiment", async ({ page, site }) => {
  await open(page, `${site.url}?scene=none&lag=3&painter=canvas`);
  await page.getByRole("combobox", { name: "Language" }).selectOption("es");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Rompe/);
  await expect(page.locator(".lead strong")).toHaveText(["pasos", "Retardo"]);
  await expect(page).toHaveTitle(/bucle/);
  await expect(slider(page, "lag")).toHaveValue("3");
  expect((await status(page)).settings).toBe("scene=none&lag=3&painter=canvas&lang=es");
});

for (const lang of ["en", "es", "zh"]) {
  test(`nothing in the lab is cut off or spills, in ${lang}`, async ({ page, site }) => {
    await open(
      page,
      `${site.url}?loop=per-frame,per-frame,fixed,fiedler&display=30,144,30,30&clamp=250&lag=30&painter=canvas&lang=${lang}`,
    );
    await page.evaluate(() => document.querySelectorAll("details").forEach((d) => void d.setAttribute("open", "")));
    for (const width of [1280, 360, 320]) {
      await page.setViewportSize({ width, height: 800 });
      await settle(page);
      const spills = await page.evaluate(() =>
        [
          ...document.querySelectorAll(
            "html, .masthead, .toolbar, .control-row, .lane :is(h2, .traits, .verdict, .gauge-key, button)",
          ),
        ]
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => `${box.className || box.localName}: ${box.textContent.trim().slice(0, 40)}`),
      );
      expect.soft(spills, `at ${width}`).toEqual([]);
    }
  });
}
