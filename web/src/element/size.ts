// The measurements of an embed. The embed lays itself out from them, and the element adds them up to reserve its
// space. They change only at a few widths, so that the reservation can be a plain style sheet.

import { BESIDE, LINE_HEIGHT, PADDING, RAG, STACKED, STRIP_HEIGHT, STRIPS } from "../common/generated";
import { type Plan, planOf, type Read } from "./plan";

/** The widths at which the layout changes, in CSS pixels. */
export const BANDS = [320, 360, 420, 480, 560, 640, 720, 840, 960];

/** What is the same at any width. The style sheet gets these too. */
export const FIXED = {
  laneGap: 10,
  linePx: LINE_HEIGHT,
  controlHeight: 62,
  controlsPadding: 12,
  hintPadding: 8,
  padHeight: 52,
  toolbarHeight: 48,
};

/** The room that the longest texts need as one line. */
const CAPTION_LENGTH = 600;
const HINT_LENGTH = 880;
/** Below this a lane's text is set smaller. */
const NARROW_LANE = 200;
/** An author's canvas is shown whole, and no larger than it is. */
const OWN_SCENE = { share: 0.75, tallest: 300 };

export interface Layout {
  narrow: boolean;
  padding: number;
  /** The space above the lanes, between their rows, and below them. */
  above: number;
  between: number;
  below: number;
  laneColumns: number;
  sceneHeight: number;
  captionLines: number;
  readoutLines: number;
  hintLines: number;
  editorHeight: number;
  controlColumns: number;
}

/** A bare figure is one part, with no card round it. */
export function isBare({ parts, split, shared, editorLines }: Plan): boolean {
  return parts.length === 1 && parts[0] !== "buttons" && split.length + shared.length + editorLines === 0;
}

function columnsOf({ lanes, layout, parts }: Plan, band: number): number {
  if (layout === "columns") return lanes;
  const strips = parts.some((part) => STRIPS.includes(part));
  if (layout === "rows" || (strips && (band < 640 || !parts.includes("scene")))) return 1;
  return !strips && ((lanes === 3 && band >= 560) || band >= 840) ? lanes : Math.min(lanes, 2);
}

export function layoutOf(plan: Plan, width: number): Layout {
  const { lanes, split } = plan;
  const band = BANDS.findLast((least) => width >= least) ?? 320;
  const padding = isBare(plan) ? 0 : PADDING;
  const inner = band - 2 * padding;
  const laneColumns = columnsOf(plan, band);
  const laneWidth = (inner + FIXED.laneGap) / laneColumns - FIXED.laneGap;
  const parts = plan.parts.filter((part) => part !== "buttons");
  // A title has space above it already, and the numbers have space below.
  const [titled, numbered] = [parts[0] === "title", parts.at(-1) === "numbers"];
  const edge = parts.length && padding;
  const fit = plan.own ? OWN_SCENE : laneColumns < lanes && laneColumns === 1 ? STACKED : BESIDE;
  return {
    narrow: laneWidth < NARROW_LANE,
    padding,
    above: titled ? edge / 3 : edge,
    between: (titled && numbered) || !parts.length ? 0 : titled ? 4 : 12,
    below: numbered ? 0 : edge,
    laneColumns,
    sceneHeight: Math.round(Math.min(fit.share * laneWidth, fit.tallest)),
    captionLines: Math.ceil(CAPTION_LENGTH / (laneWidth - RAG)),
    readoutLines: laneWidth < 140 ? 4 : laneWidth < 335 ? 2 : 1,
    hintLines: Math.ceil(HINT_LENGTH / (inner - RAG)),
    // Its bar and margins, and its lines.
    editorHeight: plan.editorLines && 72 + 19 * plan.editorLines,
    // Three columns would part a lane from its own control, unless there are three lanes.
    controlColumns: band < 560 ? 1 : band >= 840 && (lanes === 3 || split.length === 0) ? 3 : 2,
  };
}

/** Returns the heights of a lane's rows. Each of a part's elements has one, with its margins. */
export function rowsOf({ parts }: Plan, layout: Layout): number[] {
  const rows: Record<string, number[]> = {
    title: [40],
    scene: [layout.sceneHeight],
    gauge: [20, 18],
    verdict: [24, LINE_HEIGHT * layout.captionLines],
    numbers: [8 + LINE_HEIGHT * layout.readoutLines],
    ledger: [92],
    code: [172],
    buttons: [],
  };
  return parts.flatMap((part) => rows[part] ?? [STRIP_HEIGHT + 4]);
}

/** Returns an embed's height in CSS pixels. */
export function reservedHeight(read: Read, width: number): number {
  const plan = planOf(read);
  return heightOf(plan, layoutOf(plan, width));
}

export function heightOf(plan: Plan, layout: Layout): number {
  const lane = rowsOf(plan, layout).reduce((sum, row) => sum + row, layout.between);
  const controlRows = Math.ceil((plan.split.length * plan.lanes + plan.shared.length) / layout.controlColumns);
  return (
    layout.above +
    lane * Math.ceil(plan.lanes / layout.laneColumns) -
    layout.between +
    layout.below +
    (plan.hint ? FIXED.hintPadding + LINE_HEIGHT * layout.hintLines : 0) +
    (plan.pad ? FIXED.padHeight : 0) +
    layout.editorHeight +
    (controlRows ? FIXED.controlsPadding + FIXED.controlHeight * controlRows : 0) +
    (plan.parts.includes("buttons") ? FIXED.toolbarHeight : 0)
  );
}
