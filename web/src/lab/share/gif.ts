import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { el } from "../../common/dom";
import type { Picture } from "../../common/generated";
import type { Palette } from "../../common/paint/palette";
import { paintPicture } from "../../common/paint/picture";

export const GIF_SECONDS = 5;
/** A GIF counts in hundredths of a second. Every third frame of a 60 Hz screen comes to a whole number of them. */
const GIF_RATE = 20;
/** The colours are chosen from every so many pictures. One more colour stands for "as before". */
const SAMPLE_EVERY = 33;
const COLOURS = 255;

/** Makes a GIF of the pictures that `film` gives for each moment. `between` lets the page run, and may throw to stop. */
export async function makeGif(
  film: (seconds: number, last: boolean) => Picture,
  palette: Palette,
  between: (share: number) => Promise<void>,
): Promise<Blob> {
  const count = GIF_SECONDS * GIF_RATE;
  const pictures: Picture[] = [];
  for (let n = 0; n < count; n++) {
    pictures.push(film(n / GIF_RATE, n === count - 1));
    await between(n / count / 2);
  }

  const canvas = el("canvas");
  const pixelsOf = (picture: Picture): Uint8ClampedArray => {
    paintPicture(canvas, picture, palette, 1);
    return canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? new Uint8ClampedArray();
  };
  const samples = pictures
    .filter((_, n) => n % SAMPLE_EVERY === 0)
    .map((picture) => pixelsOf(picture).buffer as ArrayBuffer);
  const colours = quantize(new Uint8ClampedArray(await new Blob(samples).arrayBuffer()), COLOURS);
  const unchanged = colours.length;

  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const [n, picture] of pictures.entries()) {
    const pixels = pixelsOf(picture);
    const now = new Uint32Array(pixels.buffer);
    const indexes = applyPalette(pixels, colours).map((index, i) => (now[i] === before?.[i] ? unchanged : index));
    const first = n === 0 ? { palette: [...colours, [0, 0, 0]] } : {};
    const keep = { transparent: n > 0, transparentIndex: unchanged, dispose: 1 };
    gif.writeFrame(indexes, canvas.width, canvas.height, { ...first, ...keep, delay: 1000 / GIF_RATE });
    before = now;
    await between((1 + n / count) / 2);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
