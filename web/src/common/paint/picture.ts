import { BASELINE, type Picture } from "../generated";
import { fill } from "./canvas";
import type { Palette } from "./palette";

/** Paints a still on a canvas, at so many pixels for each of its own. An SVG cannot be, under the site's policy. */
export function paintPicture(canvas: HTMLCanvasElement, picture: Picture, palette: Palette, scale: number): void {
  canvas.width = picture.width * scale;
  canvas.height = picture.height * scale;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return;
  context.scale(scale, scale);
  context.save();
  for (const { x, y, halfW, halfH, cos, sin, taper, radius, ink, opacity, shear } of picture.shapes) {
    if (ink < 0) {
      context.restore();
      context.save();
      context.beginPath();
      context.roundRect(x - halfW, y - halfH, 2 * halfW, 2 * halfH, radius);
      context.clip();
      continue;
    }
    context.fillStyle = palette[ink] as string;
    context.globalAlpha = opacity;
    context.setTransform(scale * cos, scale * sin, -scale * sin, scale * cos, scale * x, scale * y);
    fill(context, 0, 0, halfW, halfH, taper, radius, shear);
  }
  context.restore();

  const style = getComputedStyle(document.body);
  for (const { x, y, anchor, size, ink, bold, code, words } of picture.texts) {
    context.font = `${bold ? "bold " : ""}${size}px ${style.getPropertyValue(code ? "--mono" : "--sans")}`;
    context.fillStyle = palette[ink] as string;
    context.fillText(words, x - anchor * context.measureText(words).width, y + BASELINE * size);
  }
}
