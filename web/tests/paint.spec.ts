import { openHeld, tick } from "./support/clock";
import { expect, test } from "./support/fixtures";

// Between them these have every kind of shape: tapered, rounded, translucent, ropes, coils and trails.
for (const scene of ["harbour", "spring", "drone"]) {
  test(`repainting only what changed leaves nothing behind in ${scene}`, async ({ page, site }) => {
    await openHeld(page, `${site.url}embed.html?scene=${scene}&lag=0,30`);
    const read = () =>
      page.evaluateHandle(() => {
        const canvas = document.querySelector(".surface canvas");
        return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      });
    const first = await read();
    await tick(page, 400);
    await page.getByRole("button", { name: "Pause" }).click();
    await tick(page);
    const patched = await read();
    // The painter starts afresh on a restored canvas, and a change of visibility asks for a frame.
    await page.evaluate(() => {
      const canvas = document.querySelector(".surface canvas");
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await tick(page);
    const { gap, inked, moved } = await page.evaluate(
      ([start, a, b]) => {
        const shown = (data, i) => (i % 4 === 3 ? data[i] : (data[i] * data[i | 3]) / 255);
        const gaps = (one, other) => one.map((_, i) => Math.abs(shown(one, i) - shown(other, i)));
        return {
          gap: gaps(a, b).reduce((most, each) => Math.max(most, each)),
          inked: a.filter((alpha, i) => i % 4 === 3 && alpha > 0).length / (a.length / 4),
          moved: gaps(start, a).filter((each) => each >= 70).length,
        };
      },
      [first, patched, await read()],
    );
    // Two blank canvases would agree too, and so would two that never changed.
    expect(inked).toBeGreaterThan(0.05);
    expect(moved).toBeGreaterThan(500);
    // A clip changes how the browser smooths an edge, by up to a quarter of a pixel.
    expect(gap).toBeLessThan(70);
  });
}
