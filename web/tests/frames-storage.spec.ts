import { openHeld } from "./support/clock";
import { expect, test } from "./support/fixtures";
import { choose, control, drag, openFrames } from "./support/frames";

const FRAMES = "16.7\n".repeat(200);
const shown = (page, name) => expect(page.getByRole("heading", { name })).toBeVisible();

function stored(page) {
  return expect.poll(() =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("steplab").onsuccess = ({ target }) => {
            target.result.transaction("files").objectStore("files").count().onsuccess = (event) =>
              resolve(event.target.result);
          };
        }),
    ),
  );
}

test("a refused file is not kept, and what a closed tab left can be removed", async ({ page, context, site }) => {
  await openHeld(page, `${site.url}?painter=canvas`);
  await drag(page, "drop", "Dear diary, nothing happened.");
  await expect(page.locator(".task-failure")).toBeVisible();
  await stored(page).toBe(0);

  const other = await context.newPage();
  await openFrames(other, site);
  for (const name of ["first.csv", "second.csv"]) {
    await choose(other, FRAMES, name);
    await shown(other, name);
  }
  await stored(other).toBe(1);
  await expect(other.locator(".holdings")).toBeHidden();
  await page.reload();
  await expect(page.locator(".holdings")).toContainText("a file from another tab");
  await control(page, "Remove from this browser").click();
  await expect(page.locator(".holdings")).toBeHidden();
  await stored(page).toBe(0);

  await other.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(other.locator(".unkept")).toBeVisible();
  await other.reload();
  await expect(other.locator(".sources")).toContainText("second.csv is no longer stored");
});

test("a file that cannot be judged leaves a way back to the capture before it", async ({ page, site }) => {
  await openFrames(page, site);
  await choose(page, FRAMES, "good.csv");
  await shown(page, "good.csv");
  const back = control(page, "Back to “good.csv”");
  for (const [name, text] of [
    ["short.txt", "42"],
    ["doubtful.txt", "143\n".repeat(99)],
    ["absurd.txt", "0\n".repeat(99)],
  ]) {
    await choose(page, text, name);
    await shown(page, name);
    await expect(back).toBeVisible();
  }
  await back.click();
  await shown(page, "good.csv");
  await expect(page.locator("#wrong")).toContainText("Nothing is wrong");

  await openHeld(page, `${site.url}?painter=canvas`);
  await drag(page, "drop", "42");
  await expect(back).toBeVisible();
  await stored(page).toBe(1);
  await page.reload();
  await shown(page, "good.csv");

  await choose(page, "143\n".repeat(99), "rates.txt");
  await control(page, "Frame rates in fps").click();
  await expect(control(page, "Close the capture")).toBeVisible();
  await stored(page).toBe(1);
});

test("a tab and its duplicate each keep their own capture", async ({ page, context, site }) => {
  await openFrames(page, site);
  await choose(page, FRAMES, "first.csv");
  await shown(page, "first.csv");
  await stored(page).toBe(1);
  const duplicate = async () => {
    const [tab] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void open(location.href))]);
    await shown(tab, "first.csv");
    return tab;
  };
  const changed = await duplicate();
  await choose(changed, FRAMES, "second.csv");
  await shown(changed, "second.csv");
  await page.reload();
  await shown(page, "first.csv");

  const unchanged = await duplicate();
  await stored(page).toBe(3);
  await control(page, "Close the capture").click();
  await stored(page).toBe(2);
  await unchanged.reload();
  await shown(unchanged, "first.csv");
  await expect(unchanged.locator(".unkept")).toBeHidden();
});

test("with storage full, the page says that a reload will close the capture", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await openFrames(page, site);
  await choose(page, FRAMES);
  await expect(page.locator(".unkept")).toContainText("a reload or another page will close it");
  await expect(page.locator(".unkept")).toBeVisible();
});
