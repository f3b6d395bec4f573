import uPlot from "uplot";
import { el } from "../common/dom";
import type { Experiment } from "../common/figure/experiment";

/** A small uPlot with no legend or cursor, which follows its box's size and the theme. */
export class Plot {
  readonly element = el("div", { class: "plot" });
  private plot?: uPlot;
  private readonly colours = new Map<string, string>();
  private visible = false;
  private data: uPlot.AlignedData = [[]];

  constructor(
    experiment: Experiment,
    private readonly options: (plot: Plot) => Pick<uPlot.Options, "series" | "scales" | "axes" | "hooks" | "padding">,
    signal?: AbortSignal,
  ) {
    const resizes = new ResizeObserver(() => this.resize());
    const sightings = new IntersectionObserver((entries) => {
      this.visible = Boolean(entries.at(-1)?.isIntersecting);
      this.show(this.data);
    });
    resizes.observe(this.element);
    sightings.observe(this.element);
    const recolour = (): void => {
      this.colours.clear();
      this.show(this.data);
    };
    experiment.on("setup", () => this.colours.clear(), signal);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour, { signal });
    signal?.addEventListener("abort", () => {
      resizes.disconnect();
      sightings.disconnect();
      this.plot?.destroy();
    });
  }

  /** Returns a function that gives a CSS colour, such as var(--lane), as a canvas takes it. */
  colour(css: string): () => string {
    return () => {
      if (!this.colours.has(css)) {
        this.element.style.color = css;
        this.colours.set(css, getComputedStyle(this.element).color);
      }
      return this.colours.get(css) ?? "";
    };
  }

  private resize(): void {
    const size = { width: this.element.clientWidth, height: this.element.clientHeight };
    if (size.width === 0) return;
    if (this.plot) {
      this.plot.setSize(size);
      return;
    }
    const options = { ...this.options(this), ...size, legend: { show: false }, cursor: { show: false } };
    this.plot = new uPlot(
      { ...options, select: { show: false, left: 0, top: 0, width: 0, height: 0 } },
      this.data,
      this.element,
    );
  }

  show(data: uPlot.AlignedData): void {
    this.data = data;
    if (this.visible) this.plot?.setData(data);
  }
}
