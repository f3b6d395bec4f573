import { paste } from "./support/check";
import { holdTime } from "./support/clock";
import { expect, test, violations } from "./support/fixtures";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const PARTS = ["lesson.html", "inside.html"];

function statusOf(page, id) {
  return page.locator(`#${id} step-lab`).evaluate((lab) => lab.status());
}

async function settingsOf(page, id) {
  return Object.fromEntries(new URLSearchParams((await statusOf(page, id)).settings));
}

function overflow(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

test("the first screen moves, under a strict policy and with nothing from elsewhere", async ({ page, site }) => {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("request", (request) => request.url().startsWith(site.url) || complaints.push(request.url()));
  site.hook = (_path, response) => void response.setHeader("Content-Security-Policy", POLICY);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${site.url}lesson.html`);

  await expect(page.locator("#two-devices step-lab")).toBeInViewport({ ratio: 0.5 });
  await expect.poll(async () => (await statusOf(page, "two-devices")).lanes[1].steps).toBeGreaterThan(0);
  await expect(page.locator("#replay iframe, .drill form")).toHaveCount(0);

  await page.getByRole("link", { name: "Drills" }).click();
  await expect(page.locator(".drill form")).toHaveCount(4);
  expect(complaints).toEqual([]);
});

test("a prediction is answered by keyboard, and plays its figure", async ({ page, site }) => {
  await page.goto(`${site.url}lesson.html#delta`);
  const box = page.locator('.predict[data-figure="bounce"]');
  expect((await statusOf(page, "bounce")).paused).toBe(true);

  await box.getByRole("button").first().press("Enter");
  await expect(box.getByRole("status")).toContainText("No.");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(box.getByRole("status")).toContainText("Yes.");
  await expect(box.getByRole("button", { pressed: true })).toHaveText("The one in B");

  const apex = async () => (await statusOf(page, "bounce")).lanes[1].scene_stats.first_apex_m.toFixed(2);
  await expect.poll(apex).toBe("2.23");
  await page.getByRole("button", { name: "At 20 Hz" }).click();
  await expect.poll(apex).toBe("1.67");
});

test("a reader who skips the prediction can play the figure, and a phrase undoes their changes", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}lesson.html#guards`);
  await page.locator("#cap").scrollIntoViewIfNeeded();
  const figure = page.frameLocator("#cap iframe");
  await figure.getByRole("button", { name: "Play" }).first().click();
  await expect.poll(async () => (await statusOf(page, "cap")).lanes[1].steps).toBeGreaterThan(0);

  await figure.locator('input[type="range"][name="cap"]').press("ArrowLeft");
  await expect.poll(async () => (await settingsOf(page, "cap")).cap).toBe("4");
  await page.getByRole("button", { name: "With a 40 ms step" }).click();
  await expect.poll(async () => (await settingsOf(page, "cap")).step).toBe("40");
  expect((await settingsOf(page, "cap")).cap).toBeUndefined();
});

test("the replay's caption says whether the two worlds agree", async ({ page, site }) => {
  await page.goto(`${site.url}lesson.html#replays`);
  await page.getByRole("button", { name: "No distance at all" }).click();
  await expect(page.locator("#replay figcaption")).toContainText("A and B are identical through step");
  await page.getByRole("button", { name: "Give B each frame’s dt" }).click();
  await expect(page.locator("#replay figcaption")).toContainText("A and B differ from step 1 on,");
});

for (const part of PARTS) {
  test(`every prediction has one right answer, a reply to each, and a figure that waits (${part})`, async ({
    page,
    site,
  }) => {
    const html = await (await page.request.get(`${site.url}${part}`)).text();
    const predictions = await page.evaluate((text) => {
      const lesson = new DOMParser().parseFromString(text, "text/html");
      return [...lesson.querySelectorAll(".predict")].map((box) => ({
        right: box.querySelectorAll("li[data-right]").length,
        silent: box.querySelectorAll("li:not([data-reply])").length,
        waits: box.nextElementSibling.matches(`#${box.dataset.figure}:has(step-lab[paused])`),
      }));
    }, html);
    expect(predictions.length).toBeGreaterThan(0);
    for (const prediction of predictions) expect(prediction).toEqual({ right: 1, silent: 0, waits: true });
  });
}

test("drills mark, explain and ask again, by keyboard", async ({ page, site }) => {
  await page.goto(`${site.url}lesson.html#drills`);
  const steps = page.locator('[data-drill="steps"]');
  const answer = async (drill, text) => {
    await drill.getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
    return drill.getByRole("status").textContent();
  };
  expect(await answer(steps, "<b>two</b>")).toContain("not a number");
  expect(await answer(steps, "3")).toMatch(/^Not quite.*round down.*7 \+ 48 = 55/);
  expect(await answer(steps, "2")).toMatch(/^Right/);
  expect(await answer(page.locator('[data-drill="alpha"]'), "0,75")).toMatch(/^Right/);

  await steps.getByRole("button", { name: "New numbers" }).press("Enter");
  await expect(steps.getByRole("textbox")).toBeFocused();
  await expect(steps.getByRole("status")).toBeEmpty();
  const [step, waiting, frame] = (await steps.locator("> p").textContent()).match(/\d+/g).map(Number);
  expect(step).not.toBe(20);
  expect(await answer(steps, String(Math.floor((waiting + frame) / step)))).toMatch(/^Right/);

  const overload = page.locator('[data-drill="overload"]');
  await overload.getByRole("button", { name: "Check" }).press("Enter");
  await expect(overload.getByRole("status")).toHaveText("Choose an answer first.");
  await overload.getByRole("radio").nth(1).press("ArrowDown");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(overload.getByRole("status")).toContainText(/^Right.*44, 67, 100 steps/);
  await overload.getByRole("radio").first().check();
  await expect(overload.getByRole("status")).toBeEmpty();
});

test("on paper, every question has its answer", async ({ page, site }) => {
  await page.goto(`${site.url}lesson.html#drills`);
  await expect(page.locator(".drill form")).toHaveCount(4);
  const answers = page.locator(".printed-answer:visible, details[open]");
  await expect(answers).toHaveCount(0);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(answers).toHaveCount(await page.locator(".predict, .exercise, .drill").count());
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator("details[open]")).toHaveCount(0);
});

for (const part of PARTS) {
  test(`on a phone, each prediction leaves its reply in sight, above its figure (${part})`, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`${site.url}${part}`);
    for (const box of await page.locator(".predict").all()) {
      await box.getByRole("button").first().click();
      await expect(box.getByRole("status")).toBeInViewport({ ratio: 1 });
      await expect(box.locator("+ figure step-lab")).toBeInViewport({ ratio: 0.6 });
    }
  });
}

test("with reduced motion, a figure rests on the moment of its poster, and a prediction's at its start", async ({
  page,
  site,
}) => {
  await holdTime(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site.url}lesson.html`);
  const views = page.locator('step-lab:not([paused]):is([show*="timing"], [show*="motion"])');
  expect(await views.count()).toBeGreaterThan(3);
  for (const lab of await views.all()) {
    const [{ paused, lanes }, at] = await lab.evaluate(async (each) => [await each.status(), each.dataset.poster]);
    expect(paused).toBe(true);
    expect(Math.abs(lanes[0].real_ms - 1000 * at)).toBeLessThan(40);
  }
  expect((await statusOf(page, "bounce")).lanes[0].steps).toBe(0);
});

test("an exercise keeps its code through a visit to the check page, until it is started again", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}lesson.html#exercises`);
  const box = page.locator("#fix-slow");
  await box.getByRole("button", { name: "Edit this loop" }).click();
  await paste(box.getByRole("textbox"), "// mine");
  await box.getByRole("link", { name: "See it on every device" }).click();
  await expect(page.getByRole("textbox", { name: "Your code" })).toBeVisible();
  await page.goBack();
  await expect(box.getByRole("textbox")).toHaveText("// mine");
  await box.getByRole("button", { name: "Start again" }).click();
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("a script that does not load is named, and with both there is no such message", async ({ page, site }) => {
  for (const script of ["assets/lesson-", "steplab.js"]) {
    site.hook = (path, response) =>
      path.startsWith(script) && path.endsWith(".js") && Boolean(response.writeHead(404).end());
    await page.goto(`${site.url}lesson.html`);
    await expect(page.getByRole("alert").first()).toContainText(site.url + script);
  }
  site.hook = undefined;
  await page.reload();
  await expect(page.locator(".script-problem")).toHaveCount(0);
});

test("the focus stays in a drill as it loads", async ({ page, site }) => {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm.gz", (route) => held.then(() => route.continue()));
  await page.goto(`${site.url}lesson.html#drills`);
  await page.locator('[data-drill="alpha"] summary').focus();
  release();
  await expect(page.locator('[data-drill="alpha"]').getByRole("textbox")).toBeFocused();
});

test("the blend figure has something to show after one press of Next frame", async ({ page, site }) => {
  await page.goto(`${site.url}lesson.html#blend`);
  const figure = page.frameLocator("#blend iframe");
  await figure.getByRole("button", { name: "Next frame" }).click();
  await expect(figure.locator(".lettering")).toContainText("16.7 ms behind");
});

for (const part of PARTS) {
  test(`the sections are one press away, far down a small page (${part})`, async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce", colorScheme: part === "inside.html" ? "dark" : "light" });
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(site.url + part);
    const bar = page.getByRole("button", { name: /^Sections/ });
    await expect(bar).toBeHidden();
    await page.locator("#exercises h2").evaluate((heading) => heading.scrollIntoView());
    await expect(bar).toContainText("Fix these");
    await bar.press("Enter");
    const menu = page.getByRole("navigation", { name: "Sections" });
    await expect(menu.locator("[aria-current=true]")).toContainText("Fix these");
    expect([await violations(page), await overflow(page)]).toEqual([[], 0]);

    const second = menu.getByRole("listitem").nth(1).getByRole("link");
    const heading = page.getByRole("heading", { name: await second.textContent() }).first();
    await second.click();
    await expect(menu).toBeHidden();
    await expect(bar).toContainText(await heading.textContent());
    expect((await heading.boundingBox()).y).toBeGreaterThan((await bar.boundingBox()).height);
  });
}

test("drills that cannot load say so, and try again", async ({ page, site }) => {
  site.hook = (path, response) => path.endsWith(".wasm.gz") && Boolean(response.writeHead(503).end());
  await page.goto(`${site.url}lesson.html#drills`);
  await expect(page.locator(".drill-loader")).toContainText("status 503");
  await expect(page.locator(".drill details")).toHaveCount(4);

  site.hook = undefined;
  await page.locator(".drill-loader").getByRole("button", { name: "Try again" }).press("Enter");
  await expect(page.getByRole("textbox").first()).toBeFocused();
  await expect(page.locator(".drill-loader")).toBeHidden();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`no violations and no sideways scroll at 320 px, ${colorScheme}`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(`${site.url}lesson.html#drills`);
    await expect(page.locator(".drill form")).toHaveCount(4);
    // Every kind of reply is on show: right, wrong and unreadable.
    for (const [n, text] of ["2", "9"].entries()) await page.getByRole("textbox").nth(n).fill(text);
    for (const check of await page.getByRole("button", { name: "Check" }).all()) await check.click();
    await page.getByRole("button", { name: "A faster game" }).click();

    expect(await violations(page)).toEqual([]);
    expect(await overflow(page)).toBe(0);
  });
}

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });

  test("figures are described, and drills have answers", async ({ page, site }) => {
    await page.goto(`${site.url}lesson.html`);
    const figures = await page.locator("figure").count();
    expect(figures).toBeGreaterThan(0);
    await expect(page.locator("step-lab > p:visible")).toHaveCount(figures);
    await expect(page.locator("step-lab > img:visible")).toHaveCount(figures);
    await expect(page.getByRole("button")).toHaveCount(0);
    await page.locator('[data-drill="alpha"] summary').click();
    await expect(page.getByText("15 ÷ 20, or 0.75")).toBeVisible();
  });
});
