/**
 * Replaces requestAnimationFrame and performance.now in every frame of a page, so that a test feeds time by hand and
 * the machine's speed never shows. Call it before the page loads, then `tick`.
 */
export function holdTime(page) {
  return page.addInitScript(() => {
    // A game in the checker has a clock of its own.
    if (window.handClock || location.href === "about:srcdoc") return;
    const waiting = new Map();
    const real = requestAnimationFrame.bind(window);
    const frozen = performance.now();
    let [id, frames, skipped] = [0, 0, 0];
    performance.now = () => frozen + skipped + (frames * 1000) / 60;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++id, callback);
      return id;
    };
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    let muted = false;
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      if (!muted) drawElements.apply(this, args);
    };
    window.handClock = {
      mute: (on) => {
        muted = on;
      },
      waiting: () => waiting.size,
      skip: (ms) => {
        skipped += ms;
      },
      tick: async (count) => {
        // A real frame first, so that observers have reported.
        await new Promise((done) => real(() => setTimeout(done)));
        for (let n = 0; n < count; n++) {
          frames++;
          const due = [...waiting.values()];
          waiting.clear();
          for (const callback of due) callback(skipped + (frames * 1000) / 60);
        }
      },
    };
  });
}

/** Runs so many 60 Hz frames in a page or frame whose time is held. */
export function tick(frame, count = 1) {
  return frame.evaluate((n) => window.handClock.tick(n), count);
}

/** Changes the reader's theme, waits until the page has been told, which may take some real frames, and draws. */
export async function changeTheme(page, colorScheme) {
  await page.evaluate((scheme) => {
    const query = matchMedia(`(prefers-color-scheme: ${scheme})`);
    window.themeTold = query.matches || new Promise((told) => query.addEventListener("change", told));
  }, colorScheme);
  await page.emulateMedia({ colorScheme });
  await page.evaluate(async () => void (await window.themeTold));
  await tick(page, 2);
}

/** Opens the lab or an embed with time held, and runs its warm-up frames. No lane has had a frame yet. */
export async function openHeld(page, url) {
  await holdTime(page);
  await page.goto(url);
  await page.waitForFunction(() => window.steplab && window.handClock.waiting() > 0, null, { polling: 20 });
  await tick(page, 3);
}
