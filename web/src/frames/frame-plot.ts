import uPlot from "uplot";
import { button, el, setAttribute, setText, showText } from "../common/dom";
import type { FindingInFrames, Outline } from "../common/generated";
import * as words from "../common/words";
import type { Context } from "./context";
import { Latest } from "./latest";
import { drawMarks, MARK_ROW } from "./marks";
import { adjust, type Span, spanAround } from "./zoom";

/** How many frames "Worst frame" shows. */
const AROUND_WORST = 100;
/** Frames are never numbered in fractions. */
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

/** The zoomable plot of frame times. It holds only an outline of the frames in view, which the worker makes. */
export class FramePlot {
  readonly element: HTMLElement;
  private readonly box = el("div", { class: "plot-area", role: "img" });
  private readonly caption = el("p", { class: "help span" });
  private readonly readout = el("p", { class: "readout", hidden: true });
  private readonly moves: { control: HTMLElement; target: () => Span }[];
  private readonly fetching: Latest;
  private readonly whole: Span;
  private span: Span;
  private outline?: Outline;
  private plot?: uPlot;

  constructor(private readonly context: Context) {
    const { stream, complain, signal } = context;
    this.fetching = new Latest(complain, signal);
    this.whole = [1, stream.frames];
    this.span = this.whole;
    const by = (scale: number, move: number) => (): Span => adjust(this.span, scale, move, stream.frames);
    const targets: [string, () => Span][] = [
      [words.capture.zoomIn, by(1 / 3, 0)],
      [words.capture.zoomOut, by(3, 0)],
      [words.capture.showAll, () => this.whole],
      [words.capture.earlier, by(1, -0.5)],
      [words.capture.later, by(1, 0.5)],
      [words.capture.worst, () => spanAround(stream.worstFrame, AROUND_WORST, stream.frames)],
    ];
    this.moves = targets.map(([label, target]) => ({
      control: button(label, () => this.zoom(target())),
      target,
    }));
    this.box.style.setProperty("--marks", `${MARK_ROW * stream.findings.length}px`);
    this.box.ariaLabel = words.fill(words.capture.plot, { summary: stream.text });
    this.element = el(
      "div",
      { class: "frame-plot" },
      el(
        "p",
        { class: "plot-key" },
        el("span", { "data-line": "frames" }, words.capture.frameTime),
        el("span", { "data-line": "median" }, words.capture.median),
        el("span", { "data-line": "p99" }, words.capture.p99),
        el("span", { class: "hint" }, words.capture.zoomHint),
      ),
      this.box,
      this.readout,
      this.caption,
      el("div", { class: "buttons" }, ...this.moves.map(({ control }) => control)),
    );

    const resizes = new ResizeObserver(() => this.resize());
    resizes.observe(this.box);
    const recolour = (): void => this.plot?.redraw(false);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour, { signal });
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      this.plot?.destroy();
    });
  }

  /** Zooms in on the worst of a finding's frames. */
  reveal({ worst_frame: worst }: FindingInFrames): void {
    this.zoom(spanAround(worst, AROUND_WORST, this.context.stream.frames));
    this.box.scrollIntoView({ block: "nearest" });
  }

  resize(): void {
    const size = { width: this.box.clientWidth, height: this.box.clientHeight };
    if (size.width === 0 || (size.width === this.plot?.width && size.height === this.plot.height)) return;
    if (this.plot) this.plot.setSize(size);
    else this.plot = new uPlot({ ...this.options(), ...size }, [[], []], this.box);
    this.fetch(false);
  }

  private isInView([first, last]: Span): boolean {
    return first === this.span[0] && last === this.span[1];
  }

  private zoom(span: Span): void {
    if (this.isInView(span)) return;
    this.span = span;
    this.fetch(true);
  }

  private fetch(aloud: boolean): void {
    // A button that was really disabled would drop the keyboard's focus.
    for (const { control, target } of this.moves)
      setAttribute(control, "aria-disabled", String(this.isInView(target())));
    const { analysis, index, announce } = this.context;
    this.fetching.run(async (signal) => {
      const view = { stream: index, first: this.span[0], last: this.span[1], columns: this.box.clientWidth };
      this.outline = await analysis.json("plot", view, { signal });
      const { points, text } = this.outline;
      this.plot?.setData([points.map((point) => point.frame), points.map((point) => point.ms)]);
      setText(this.caption, text);
      if (aloud) announce(text);
    });
  }

  /** A canvas cannot read light-dark(), so an element resolves it. */
  private colour(name: string): string {
    this.box.style.color = `var(${name})`;
    return getComputedStyle(this.box).color;
  }

  private drawLevel(plot: uPlot, ms: number, colour: string, dash: number[]): void {
    const { ctx, bbox } = plot;
    const y = Math.round(plot.valToPos(ms, "y", true)) + (uPlot.pxRatio % 2) / 2;
    ctx.save();
    ctx.strokeStyle = this.colour(colour);
    ctx.lineWidth = uPlot.pxRatio;
    ctx.setLineDash(dash.map((length) => length * uPlot.pxRatio));
    ctx.beginPath();
    ctx.moveTo(bbox.left, y);
    ctx.lineTo(bbox.left + bbox.width, y);
    ctx.stroke();
    ctx.restore();
  }

  private zoomToSelection(plot: uPlot): void {
    const { left, width } = plot.select;
    if (width === 0) return;
    const [from, to] = [plot.posToVal(left, "x"), plot.posToVal(left + width, "x")];
    plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    this.zoom(spanAround((from + to) / 2, to - from, this.context.stream.frames));
  }

  private options(): Omit<uPlot.Options, "width" | "height"> {
    const { frames, median: medianMs, p99: p99Ms, findings } = this.context.stream;
    const stroke = (): string => this.colour("--accent");
    const axis = { stroke: () => this.colour("--muted"), font: "11px system-ui, sans-serif", ticks: { show: false } };
    const labels = (unit: string) => (_: uPlot, splits: number[]) => splits.map((n) => n.toLocaleString("en") + unit);
    return {
      // Half of the last frame's number may stand past the end of the axis.
      padding: [10 + MARK_ROW * findings.length, 8 + 3 * frames.toLocaleString("en").length, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { setScale: false, dist: 4 }, bind: { dblclick: () => () => this.showAll() } },
      scales: {
        x: { time: false, range: (_, first, last) => (first < last ? [first, last] : [0, 2]) },
        y: { range: (_, __, most) => [0, 1.1 * Math.max(most ?? 0, p99Ms) || 1] },
      },
      axes: [
        { ...axis, size: 24, space: 80, incrs: WHOLE_STEPS, grid: { show: false }, values: labels("") },
        {
          ...axis,
          size: (_, values) => 10 + 6.5 * Math.max(0, ...(values ?? []).map((label) => label.length)),
          grid: { stroke: () => this.colour("--line"), width: 1 },
          values: labels(" ms"),
        },
      ],
      series: [{}, { stroke, width: 1, points: { size: 4, fill: stroke } }],
      hooks: {
        setSelect: [(plot) => this.zoomToSelection(plot)],
        setCursor: [(plot) => showText(this.readout, this.outline?.points[plot.cursor.idx ?? -1]?.text)],
        drawClear: [(plot) => drawMarks(plot, findings, this.outline?.marks ?? [], (name) => this.colour(name))],
        draw: [
          (plot) => this.drawLevel(plot, medianMs, "--muted", []),
          (plot) => this.drawLevel(plot, p99Ms, "--text", [4, 4]),
        ],
      },
    };
  }

  private showAll(): null {
    this.zoom(this.whole);
    return null;
  }
}
