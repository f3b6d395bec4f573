import uPlot from "uplot";
import type { FindingInFrames, Outline } from "../common/generated";

/** The height of each finding's row, above the plot. */
export const MARK_ROW = 20;

const COLOURS = { note: "--muted", poor: "--warn", broken: "--bad" };

/** Draws a numbered row for each finding, with a bar over its frames. A fault also tints the plot beneath. */
export function drawMarks(
  plot: uPlot,
  findings: FindingInFrames[],
  marks: Outline["marks"],
  colour: (name: string) => string,
): void {
  const { ctx, bbox } = plot;
  const px = uPlot.pxRatio;
  const xOf = (frame: number): number =>
    Math.min(Math.max(plot.valToPos(frame, "x", true), bbox.left), bbox.left + bbox.width);
  ctx.save();
  ctx.font = `700 ${11 * px}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  for (const [row, { severity }] of findings.entries()) {
    const y = (row + 0.5) * MARK_ROW * px;
    const [bars, tints] = [new Path2D(), new Path2D()];
    for (const [first = 0, last = 0] of marks[row] ?? []) {
      const width = Math.max(xOf(last + 0.5) - xOf(first - 0.5), 3 * px);
      const left = (xOf(first - 0.5) + xOf(last + 0.5) - width) / 2;
      bars.rect(left, y - 4 * px, width, 8 * px);
      tints.rect(left, bbox.top, width, bbox.height);
    }
    ctx.fillStyle = colour("--line");
    ctx.fillRect(bbox.left, y - px / 2, bbox.width, px);
    ctx.fillStyle = colour(COLOURS[severity]);
    ctx.globalAlpha = severity === "note" ? 0 : 0.12;
    ctx.fill(tints);
    ctx.globalAlpha = 1;
    bars.moveTo(bbox.left - 16 * px, y);
    bars.arc(bbox.left - 16 * px, y, 8.5 * px, 0, 2 * Math.PI);
    ctx.fill(bars);
    ctx.fillStyle = colour("--card");
    ctx.fillText(String(row + 1), bbox.left - 16 * px, y + px / 2);
  }
  ctx.restore();
}
