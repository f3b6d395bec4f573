import { el } from "../../common/dom";
import type { Palette } from "../../common/paint/palette";
import { CANVAS, type Look } from "./protocol";

const WIDEST = 1600;
/** The colours of an author's `theme`, and the ink that each is. */
const INKS = { text: "text", muted: "muted", ground: "ground", waiting: "waiting", lost: "alert" };

/** Where one lane's pictures are shown. */
export class Screen {
  private readonly canvas = el("canvas", { class: "own", ...CANVAS });
  private readonly context = this.canvas.getContext("bitmaprenderer");
  private width = 0;
  private palette?: Palette;
  private look?: Look;

  constructor(
    box: HTMLElement,
    private readonly lane: number,
    private readonly inks: string[],
  ) {
    box.prepend(this.canvas);
  }

  /** It takes a layout, so it is not for every frame. */
  measure(): void {
    const { width, height } = this.canvas.getBoundingClientRect();
    const pixels = devicePixelRatio * Math.min(width, (height * CANVAS.width) / CANVAS.height);
    this.width = Math.min(Math.max(Math.round(pixels), 4), WIDEST);
  }

  /** It is the same object until the size or the colours change. */
  lookWith(palette: Palette): Look {
    if (!this.width) this.measure();
    if (this.look?.width === this.width && palette === this.palette) return this.look;
    const named = Object.entries({ ...INKS, lane: "abcd".charAt(this.lane) });
    const colours = Object.fromEntries(named.map(([name, ink]) => [name, palette[this.inks.indexOf(ink)] ?? ""]));
    const look = { width: this.width, theme: { ...colours, font: getComputedStyle(document.body).fontFamily } };
    this.palette = palette;
    if (JSON.stringify(look) !== JSON.stringify(this.look)) this.look = look;
    return this.look ?? look;
  }

  show(picture: ImageBitmap): void {
    this.context?.transferFromImageBitmap(picture);
  }
}
