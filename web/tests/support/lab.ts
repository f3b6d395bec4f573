import { tick } from "./clock";
import { status } from "./fixtures";

export const PAINTERS = ["webgl", "canvas"];

export const lane = (page, letter) => page.locator(`.lane[data-lane=${letter}]`);
export const slider = (page, key) => page.locator(`input[type=range][name=${key}]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const verdicts = async (page) => (await status(page)).lanes.map((l) => l.verdict);

/** Drags a slider's thumb with the mouse to a share of its track. */
export async function drag(page, key, share) {
  const control = page.locator(`.control[data-key=${key}]`);
  const [thumb, rail] = [await control.locator(".thumb").boundingBox(), await control.locator(".rail").boundingBox()];
  await page.mouse.move(thumb.x + thumb.width / 2, thumb.y + thumb.height / 2);
  await page.mouse.down();
  await page.mouse.move(rail.x + share * rail.width, rail.y, { steps: 3 });
  await page.mouse.up();
}

/** Runs frames in a page whose time is held. Only the last is painted, which spares a software renderer. */
export async function run(page, frames) {
  const mute = (on) => page.evaluate((muted) => window.handClock.mute(muted), on);
  await mute(true);
  await tick(page, frames - 1);
  await mute(false);
  await tick(page, 1);
}

/** Opens one of the lab's drawers by its name, in every lane if it is a lane's. */
export const openDrawer = (page, name) => page.locator("summary", { hasText: name }).first().click();
