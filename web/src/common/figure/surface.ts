import { el } from "../dom";
import type { Box } from "../generated";
import { CanvasPainter } from "../paint/canvas";
import type { Painter } from "../paint/painter";
import { channels, type Palette, readPalette } from "../paint/palette";
import type { Experiment } from "./experiment";
import { Labels } from "./labels";
import type { LaneCard } from "./lane-card";

const SCENE_RADIUS = 8;

/** Returns an SVG path round a box of device pixels, in CSS pixels. */
function outline(box: Box, r: number): string {
  const ratio = devicePixelRatio;
  const [x, y, w, h] = [box.x / ratio, box.y / ratio, box.w / ratio, box.h / ratio];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${x + r} ${y}H${x + w - r}${corner(1, 1)}V${y + h - r}${corner(-1, 1)}H${x + r}${corner(-1, -1)}V${y + r}${corner(1, -1)}z`;
}

/** One canvas, laid over all the boxes that the lanes leave for it. */
export class Surface {
  readonly element = el("div", { class: "surface", "aria-hidden": "true" });
  private readonly labels: Labels;
  /** It is a new list whenever the colours have changed. */
  palette: Palette = [];
  private cards: LaneCard[] = [];
  private size = "";
  private stale = true;
  private readonly observer = new ResizeObserver(() => this.invalidate());

  constructor(
    private readonly experiment: Experiment,
    private painter: Painter,
    private readonly onChange: () => void,
    private readonly plain?: () => boolean,
  ) {
    this.labels = new Labels(experiment.schema.inks);
    this.element.append(painter.canvas, this.labels.element);
    painter.onBroken = () => this.invalidate();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.recolour());
    this.watchPixelRatio();
  }

  /** Zooming, or moving to another screen, changes the ratio and perhaps nothing else. */
  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.watchPixelRatio();
      this.invalidate();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  }

  /** Has the boxes measured again. */
  invalidate(): void {
    this.stale = true;
    this.onChange();
  }

  recolour(): void {
    this.palette = [];
    this.onChange();
  }

  /** Measures the cards' boxes, now and whenever a card changes size. */
  track(cards: LaneCard[]): void {
    this.cards = cards;
    this.observer.disconnect();
    for (const card of cards) this.observer.observe(card.element);
    this.invalidate();
  }

  /** Converts a pointer's place to device pixels on the canvas. */
  locate(event: PointerEvent): { x: number; y: number } {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: (event.clientX - left) * devicePixelRatio, y: (event.clientY - top) * devicePixelRatio };
  }

  /** Changes painters. The next frame sends the layout and the colours again. */
  use(painter: Painter): void {
    this.painter = painter;
    painter.onBroken = () => this.invalidate();
    this.element.replaceChildren(painter.canvas, this.labels.element);
    this.palette = [];
    this.size = "";
    this.stale = true;
  }

  /** Tells the program of any change in layout or colour. */
  prepare(): void {
    if (this.painter.broken) this.use(new CanvasPainter());
    if (this.palette.length === 0) {
      this.palette = readPalette(this.experiment.schema.inks, this.element);
      this.experiment.program.command("palette", this.palette.map(channels));
    }
    if (this.stale) this.measure();
  }

  private measure(): void {
    this.stale = false;
    const origin = this.element.parentElement?.getBoundingClientRect();
    if (!origin) return;
    const ratio = devicePixelRatio;
    const boxes = this.cards.map((card) => Object.entries(card.boxes).filter(([, box]) => box.checkVisibility()));
    const rects = boxes.flat().map(([, box]) => box.getBoundingClientRect());
    if (rects.length === 0) rects.push(new DOMRect(origin.left, origin.top));
    // Everything lands on whole device pixels, so that the canvas is not resampled.
    const pixel = (css: number): number => Math.round(css * ratio);
    const left = pixel(Math.min(...rects.map((r) => r.left)));
    const top = pixel(Math.min(...rects.map((r) => r.top)));
    const width = Math.max(pixel(Math.max(...rects.map((r) => r.right))) - left, 1);
    const height = Math.max(pixel(Math.max(...rects.map((r) => r.bottom))) - top, 1);
    const place = { x: left - pixel(origin.left), y: top - pixel(origin.top), width, height };
    for (const [name, value] of Object.entries(place))
      this.element.style.setProperty(`--${name}`, `${value / ratio}px`);
    // A projector enlarges all but this element, which keeps to the screen's own pixels.
    const zoom = Number(getComputedStyle(this.element).getPropertyValue("--zoom")) || 1;
    const boxOf = (element: HTMLElement): Box => {
      const r = element.getBoundingClientRect();
      const [x, y] = [pixel(r.left), pixel(r.top)];
      return { x: x - left, y: y - top, w: pixel(r.right) - x, h: pixel(r.bottom) - y };
    };
    const slots = boxes.map((own) => Object.fromEntries(own.map(([name, box]) => [name, boxOf(box)])));
    this.experiment.program.command("slots", { slots, scale: ratio * zoom, plain: this.plain?.() });
    this.labels.forget();
    // With no card to paint over a scene's corners, the style sheet cuts them off with this.
    const path = boxes
      .flat()
      .map(([, box]) => outline(boxOf(box), box.matches(".scene:not([data-empty])") ? SCENE_RADIUS * zoom : 0));
    this.element.style.setProperty("--outline", `path("${path.join("")}")`);
    if (this.size !== `${width} ${height}`) {
      this.size = `${width} ${height}`;
      this.painter.resize(width, height);
    }
  }

  paint(): void {
    this.painter.paint(this.experiment.program, this.palette);
    this.labels.update(this.experiment.program);
  }
}
