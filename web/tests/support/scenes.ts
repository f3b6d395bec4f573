import { tick } from "./clock";
import { expect, figure, frameOf, statusOf } from "./host";

export const sceneTag = (code: string, attributes = 'loop="variable" display="30,144"') =>
  `<step-lab ${attributes}>\n  <script type="text/steplab">\n${code.replace(/^/gm, "    ")}\n  </script>\n</step-lab>`;

export const statsOf = async (page, index = 0) => (await statusOf(page, index)).lanes.map((lane) => lane.scene_stats);

/** Runs a figure whose time is held for so many more frames. The code catches up in between, so that it is never behind. */
export async function play(page, frames: number, index = 0) {
  const frame = await frameOf(page, index);
  for (let left = frames; left > 0; left -= 60) {
    await tick(frame, Math.min(left, 60));
    await statusOf(page, index);
  }
}

/** Scrolls to a figure whose time is held, and runs it until it has begun. */
export async function begin(page, index = 0) {
  await figure(page, index).scrollIntoViewIfNeeded();
  await expect
    .poll(
      async () => {
        await play(page, 1, index);
        return (await statusOf(page, index)).lanes.at(-1).real_ms;
      },
      { intervals: [0] },
    )
    .toBeGreaterThan(0);
  return frameOf(page, index);
}
