import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SNIPPETS } from "../src/frames/snippets";
import { openHeld, tick } from "./support/clock";
import { expect, status, test, violations } from "./support/fixtures";
import {
  choose,
  control,
  drag,
  figure,
  framesPlayed,
  MARKUP,
  menu,
  openFrames,
  openTable,
  openWithCapture,
  PRESENTMON,
  patchWorker,
  spoken,
} from "./support/frames";

const isProgram = (path) => /^(capture-|light-|assets\/worker-)/.test(path);

test.describe("reading", () => {
  test("a chosen file is described and played, and only then are the programs downloaded", async ({ page, site }) => {
    await openFrames(page, site);
    await control(page, "Paste numbers").click();
    expect(site.requests.filter(isProgram)).toEqual([]);

    await choose(page, gzipSync(Buffer.from(`\ufeff${PRESENTMON}`, "utf16le")), "<b>run.csv");
    const read = page.locator("#read");
    await expect(read).toContainText("PresentMon");
    await expect(menu(page, "Stream").locator(":checked")).toHaveText("game.exe (1,000 frames)");
    await expect(menu(page, "Column")).toHaveValue("MsBetweenPresents");
    await expect(read).toContainText("the most frames, apart from the desktop compositor");
    await expect(read.getByText("Skipped 1 row")).toHaveCount(1);
    await expect(figure(page, "Length")).toContainText("10,190.000 ms");
    await expect(figure(page, "Worst")).toContainText("200 ms frame 601");
    await expect(figure(page, "Likely refresh")).toContainText("100 Hz");
    await openTable(page);
    await expect(page.locator("main > section h2:not(.lane *)")).toHaveText([
      /^What was read/,
      /^What is wrong/,
      /^What to do/,
      /compared/,
    ]);
    expect(await framesPlayed(page)).toEqual([10]);

    await menu(page, "Stream").selectOption({ label: `${MARKUP} (3 frames)` });
    await expect(figure(page, "Median")).toContainText("50 ms");
    await expect(page.getByRole("heading", { name: "<b>run.csv" })).toBeVisible();
    await expect(page.locator("main :is(img, b):not(.veil b)")).toHaveCount(0);
    await expect(page.locator("#advice")).toContainText("too little here to give advice on");
    await expect(page.getByRole("rowheader")).toHaveCount(20);
    await expect(control(page, "Get the code")).toBeHidden();
    expect(await framesPlayed(page)).toEqual([50]);
    expect((await status(page)).lanes).toHaveLength(1);
  });

  test("the reader answers for the column and changes the unit, and a wrong reading gets no advice", async ({
    page,
    site,
  }) => {
    await openFrames(page, site);
    await choose(page, "0.016,3.2,True\n0.033,3.1,True\n".repeat(50));
    await expect(page.getByRole("alert")).toContainText("header");
    await page.getByRole("group", { name: "Column" }).getByRole("button", { name: "1" }).click();
    await expect(page.locator(".first")).toContainText(/0.016 0.033 .*16 ms 33 ms/);
    await expect(menu(page, "The numbers are")).toHaveValue("s");
    await expect(page.locator("#wrong")).toContainText("A throttle");

    await menu(page, "The numbers are").focus();
    await menu(page, "The numbers are").selectOption("ms");
    await expect(page.locator("#read")).toContainText("No game has frames like these");
    await expect(menu(page, "The numbers are")).toBeFocused();
    for (const id of ["#wrong", "#advice", "#loops"]) await expect(page.locator(id)).toBeHidden();

    await menu(page, "The numbers are").selectOption("timestamps");
    await expect(page.locator("#read").getByRole("alert")).toContainText("Nothing has changed");
    await expect(menu(page, "The numbers are")).toHaveValue("ms");
    await menu(page, "Column").selectOption("2");
    await expect(figure(page, "Length")).toContainText("315.000 ms");

    // A question that a menu raises can be answered too.
    await choose(page, Array.from({ length: 20 }, (_, i) => `${1.004 * i},16.7,${118 + (i % 3)}\n`).join(""));
    await page.getByRole("group", { name: "Column" }).getByRole("button", { name: "1" }).click();
    await menu(page, "Column").selectOption("3");
    await expect(page.locator("#read").getByRole("alert")).toContainText("the rows are samples");
    await page.getByRole("alert").locator("..").getByRole("button", { name: "Frame times in ms" }).click();
    await expect(page.locator("#read")).toContainText("of the time is missing");

    await choose(page, "16,7,16,6,33,4,16,8");
    await control(page, "Separators").click();
    await expect(figure(page, "Length")).toContainText("106.000 ms");
    await menu(page, "The commas are").selectOption("decimal");
    await expect(figure(page, "Length")).toContainText("83.500 ms");
  });

  test("a file that can be read two ways gets a question, and no verdict until it is answered", async ({
    page,
    site,
  }) => {
    await openFrames(page, site);
    await choose(page, "143\n144\n145\n141\n139\n".repeat(100), "rates.txt");
    const readings = page.getByRole("group", { name: "Which reading is right?" }).getByRole("listitem");
    await expect(readings).toHaveText([/^Frame times in ms.*6.99 fps/, /^Frame rates in fps.*143 fps/]);
    await expect(menu(page, "The numbers are")).toHaveValue("");
    for (const id of ["#wrong", "#advice", "#loops"]) await expect(page.locator(id)).toBeHidden();
    await expect(spoken(page)).not.toContainText(/slowdown|Nothing is wrong/);
    expect(await violations(page)).toEqual([]);

    await page.reload();
    await control(page, "Frame rates in fps").press("Enter");
    await expect(page.locator("#wrong")).toContainText("Nothing is wrong");
    await expect(page.locator("#read")).toBeFocused();
    await page.reload();
    await expect(page.locator(".best")).toContainText("120 Hz");
    await expect(readings).toHaveCount(0);
  });

  test("a file can be dropped anywhere, if it is alone and not too large", async ({ page, site }) => {
    await openFrames(page, site);
    await drag(page, "dragenter", "");
    await expect(page.locator(".drop-veil")).toBeVisible();
    await drag(page, "dragleave", "");
    await expect(page.locator(".drop-veil")).toBeHidden();

    await drag(page, "drop", "16", "17");
    await expect(page.getByRole("alert")).toContainText("one file at a time");
    await drag(page, "drop", 513);
    await expect(page.getByRole("alert")).toContainText("larger than the limit of 512 MB");

    await drag(page, "dragenter", "");
    expect(await drag(page, "drop", "25\n7\n48\n"), "the browser is kept from opening the file").toBe(true);
    await expect(figure(page, "Length")).toContainText("80.000 ms");
    await expect(page.locator(".drop-veil")).toBeHidden();
    await expect(page.getByRole("heading", { name: "drop.txt" })).toBeInViewport();
  });

  test("pasted numbers are read, and a bad line changes nothing", async ({ page, site }) => {
    await openWithCapture(page, site);
    await framesPlayed(page);
    const before = await status(page);
    await control(page, "Paste numbers").press("Enter");
    await page.keyboard.insertText("16\n17\n-3\n");
    await control(page, "Read the numbers").press("Enter");
    await expect(page.getByRole("alert")).toContainText(/line 3.*negative.*Nothing has changed/);
    expect(await status(page)).toEqual(before);
    await control(page, "Worst frame").click();
    await expect(page.locator(".span")).toContainText("Frames 551 to 651 of 1,000");

    await page.getByRole("textbox").fill("33,5\n16,25\n");
    await control(page, "Read the numbers").press("Enter");
    await expect(figure(page, "Length")).toContainText("49.750 ms");
    await expect(control(page, "Paste numbers")).toBeFocused();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect.poll(() => page.workers().length).toBe(1);
  });

  test("cancelling in the middle of a file ends its worker and keeps the capture before", async ({ page, site }) => {
    // A disk that never gives a file's third slice, and is slow enough before that for progress to be due.
    patchWorker(
      site,
      `const read = FileReaderSync.prototype.readAsArrayBuffer;
      let slices = 0;
      FileReaderSync.prototype.readAsArrayBuffer = function (blob) {
        if (blob.size > 1e6) for (const end = ++slices < 3 ? Date.now() + 100 : Infinity; Date.now() < end; );
        return read.call(this, blob);
      }`,
    );
    await openWithCapture(page, site);
    await choose(page, "33.333333\n".repeat(400_000), "long.txt");
    const progress = page.getByRole("progressbar", { name: "Reading the frames" });
    await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0.25);
    await control(page, "Cancel").press("Enter");
    await expect(spoken(page)).toHaveText("Cancelled. Nothing has changed.");
    await expect(control(page, "Choose a file")).toBeFocused();
    await expect.poll(() => page.workers().length).toBe(1);
    await expect(figure(page, "Frames")).toContainText("1,000");
    expect(await framesPlayed(page)).toEqual([10]);
  });

  test("a worker or program that does not arrive can be tried again", async ({ page, site }) => {
    await openFrames(page, site);
    const refuse = (prefix) => (path, response) => path.startsWith(prefix) && Boolean(response.writeHead(503).end());
    site.hook = refuse("assets/worker-");
    await choose(page, "25\n7\n");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    site.hook = refuse("capture-");
    await control(page, "Try again").click();
    await expect(page.getByRole("alert")).toContainText("status 503");
    site.hook = undefined;
    await control(page, "Try again").click();
    await expect(figure(page, "Length")).toContainText("32.000 ms");
  });

  test("recording keeps a real hitch, but not the time in a hidden tab", async ({ page, site }) => {
    await openFrames(page, site);
    await control(page, "Record this browser's frames").click();
    await tick(page, 30);
    await control(page, "Cancel").click();
    await tick(page, 700);
    expect(site.requests.filter(isProgram)).toEqual([]);

    await control(page, "Record this browser's frames").click();
    await tick(page, 301);
    expect(await page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeCloseTo(0.5);
    await page.evaluate(() => {
      document.dispatchEvent(new Event("visibilitychange"));
      window.handClock.skip(60_000);
    });
    await tick(page, 10);
    await page.evaluate(() => window.handClock.skip(50));
    await tick(page, 300);
    await expect(figure(page, "Worst")).toContainText("66.7 ms");
    await expect(figure(page, "Length")).toContainText("10 s");
    await expect(figure(page, "Likely refresh")).toContainText("60 Hz");
  });

  test("the sample, and what the JavaScript snippet logs, are read and diagnosed", async ({ page, site }) => {
    await openFrames(page, site);
    await expect(page.locator(".logging code")).toHaveText(SNIPPETS.JavaScript);
    const logged = [];
    const logFrame = new Function("console", `${SNIPPETS.JavaScript}; return logFrame`)({
      log: (text) => logged.push(text),
    });
    for (let n = 0; n < 1500; n++) logFrame((n * 1000) / 144);
    await choose(page, logged.join());
    await expect(figure(page, "Frames")).toContainText("1,200");
    await expect(figure(page, "Likely refresh")).toContainText("144 Hz");
    await expect(page.locator("#wrong")).toContainText("Nothing is wrong");

    await control(page, "Try a sample").click();
    await expect(page.locator("#wrong h3")).toHaveText([/A lasting slowdown/, /Periodic spikes/]);
    await expect(page.locator("#advice")).toContainText("No choice of loop can fix these frames");
  });

  test("real captures give their known counts and sums", async ({ page, site }) => {
    const folder = "../shared/captures";
    test.skip(!existsSync(folder), "The real captures are not part of the repository.");
    await openFrames(page, site);
    for (const [name, frames, sum] of [
      ["presentmon_v1.csv", "259", "2,913.603 ms"],
      ["presentmon_v2.csv", "258", "2,902.590 ms"],
      ["presentmon_v2_current.csv", "258", "2,902.597 ms"],
      ["capframex_legacy_re2.csv", "1,500", "5,239.231 ms"],
      ["android_gfxinfo.txt", "119", "4,099.718 ms"],
    ]) {
      await choose(page, readFileSync(join(folder, name)), name);
      await expect(page.getByRole("heading", { name })).toBeVisible();
      await expect(figure(page, "Frames").locator("strong")).toHaveText(frames);
      await expect(figure(page, "Length")).toContainText(sum);
    }
  });
});

test.describe("beside the lab", () => {
  test("a file dropped on the lab opens here, with none of the lab's settings, and neither loses anything", async ({
    page,
    site,
  }) => {
    const experiment = "lag=30&render=20&display=30&painter=canvas";
    await openHeld(page, `${site.url}index.html?${experiment}`);
    await drag(page, "drop", "16", "17");
    await expect(page.locator(".notice")).toContainText("one file at a time");
    await drag(page, "drop", "11.111\n".repeat(270));
    await expect(page.locator(".best")).toContainText("Use a fixed step of 60 Hz");
    await expect(page.getByLabel("Cost of one step")).toHaveValue("");
    expect(await framesPlayed(page)).toEqual([11]);
    await menu(page, "Your engine or loop").selectOption("unity");

    await page.getByRole("link", { name: "Lab", exact: true }).click();
    await page.waitForFunction(() => window.steplab, null, { polling: 20 });
    expect((await status(page)).settings).toBe(experiment);

    await page.getByRole("link", { name: "Your frames" }).click();
    await expect(figure(page, "Frames")).toContainText("270");
    await expect(page.locator(".lane h2")).toHaveText(["Unity", "Recommended"]);
    await control(page, "Close the capture").click();
    await expect(page.locator("#read")).toBeHidden();
    const stored = () =>
      new Promise((resolve) => {
        indexedDB.open("steplab").onsuccess = ({ target }) => {
          target.result.transaction("files").objectStore("files").count().onsuccess = (event) =>
            resolve(event.target.result);
        };
      });
    await expect.poll(() => page.evaluate(stored)).toBe(0);
  });

  test("the lab's anchor leads here, and its links that were made with a capture say so", async ({ page, site }) => {
    await page.goto(`${site.url}index.html?lang=es#capture`);
    await expect(page).toHaveURL(/frames.html\?lang=es$/);
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("17\n33\n".repeat(99)) });
    await expect(page.locator("#advice")).toContainText(/Mira primero en el bucle.*Usa un paso fijo/s);

    await page.goto(`${site.url}?painter=canvas&step=10&capture=omitted`);
    await expect(page.locator(".notice")).toContainText("made with a capture, which is not in it");
  });
});
