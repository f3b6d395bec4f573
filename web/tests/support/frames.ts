import { readFileSync } from "node:fs";
import { join } from "node:path";
import { holdTime, tick } from "./clock";
import { expect, SITE, status } from "./fixtures";

export const MARKUP = "=<img src=x onerror=alert(1)>.exe";

/** A compositor that is busier than the game, a row to skip, and one hitch at the game's frame 601. */
export const PRESENTMON = [
  "Application,ProcessID,SwapChainAddress,MsBetweenPresents",
  ...Array(1200).fill("dwm.exe,1,0x1,5"),
  ...Array.from({ length: 1000 }, (_, i) => `game.exe,2,0x2,${i === 600 ? 200 : 10}`),
  "game.exe,2,0x2,NA",
  ...Array(3).fill(`${MARKUP},3,0x3,50`),
  "",
].join("\r\n");

export const control = (page, name) => page.getByRole("button", { name, exact: true });
export const figure = (page, label) => page.locator(".figures div", { has: page.getByText(label, { exact: true }) });
export const menu = (page, name) => page.getByRole("combobox", { name });
export const spoken = (page) => page.locator(".spoken");

export async function openFrames(page, site) {
  await holdTime(page);
  await page.goto(`${site.url}frames.html`);
  await expect(control(page, "Choose a file")).toBeVisible();
}

export async function choose(page, content, name = "run.csv") {
  const chooser = page.waitForEvent("filechooser");
  await control(page, "Choose a file").press("Enter");
  await (await chooser).setFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
}

export async function openWithCapture(page, site, content = PRESENTMON) {
  await openFrames(page, site);
  await choose(page, content);
  await expect(page.locator(".best .headline")).toBeVisible();
}

export async function openTable(page) {
  await page.getByRole("heading", { name: "The loops, compared" }).click();
  await tableFilled(page);
}

export async function tableFilled(page) {
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page.locator("[data-stale], tr[aria-busy=true]")).toHaveCount(0);
}

/** Returns the lengths of the frames that lane A has had, once it is on the screen and has run a little. */
export async function framesPlayed(page) {
  await page.locator(".stage").scrollIntoViewIfNeeded();
  let frames = [];
  while (frames.length === 0) {
    await tick(page, 20);
    frames = (await status(page)).lanes[0].frames;
  }
  return [...new Set(frames.map((frame) => Math.round(frame.ms)))];
}

/** Sends a drag event. A number in place of a text makes a file of that many MB, from one shared block. */
export function drag(page, type, ...contents) {
  return page.evaluate(
    ([type, contents]) => {
      const dataTransfer = new DataTransfer();
      const block = new Blob([new Uint8Array(1 << 20)]);
      for (const content of contents) {
        dataTransfer.items.add(
          new File(typeof content === "number" ? Array(content).fill(block) : [content], "drop.txt"),
        );
      }
      const event = new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true });
      return !document.querySelector("h1").dispatchEvent(event);
    },
    [type, contents],
  );
}

/** Serves the worker with some script before it. */
export function patchWorker(site, script) {
  site.hook = (path, response) => {
    if (!path.startsWith("assets/worker-")) return false;
    response.writeHead(200, { "Content-Type": "text/javascript", "Cache-Control": "no-store" });
    response.end(`${script};\n${readFileSync(join(SITE, path))}`);
    return true;
  };
}
