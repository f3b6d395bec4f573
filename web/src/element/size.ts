// The measurements of an embed. The embed lays itself out from them, and the element adds them up to reserve its
// space. They change only at a few widths, so that the reservation can be a plain style sheet.

import { type Plan, planOf, type Read } from "./plan";

/** The widths at which the layout changes, in CSS pixels. */
export const BANDS = [320, 360, 420, 480, 560, 640, 720, 840, 960];

// These are the fixed parts of styles/embed.css.
const PADDING = 12;
const LANE_GAP = 10;
const LINE = 16;
/** A lane's header, gauge, key and verdict, and the space around its readouts. */
const LANE_CHROME = 110;
const CONTROL = 62;
const CONTROLS_PADDING = 12;
const HINT_PADDING = 8;
/** The space above the lanes, and the toolbar. */
const CARD_CHROME = 52;

const TALLEST_SCENE = 250;
/** The room that the longest texts need as one line, and what each line loses to its ragged end. */
const CAPTION_LENGTH = 600;
const HINT_LENGTH = 880;
const RAG = 22;
/** Below this a lane's text is set smaller. */
const NARROW_LANE = 200;

export interface Layout {
  narrow: boolean;
  laneColumns: number;
  sceneHeight: number;
  captionLines: number;
  readoutLines: number;
  hintLines: number;
  controlColumns: number;
}

export function layoutOf({ lanes, split }: Pick<Plan, "lanes" | "split">, width: number): Layout {
  const band = BANDS.findLast((least) => width >= least) ?? 320;
  const inner = band - 2 * PADDING;
  const laneColumns = (lanes === 3 && band >= 560) || band >= 840 ? lanes : Math.min(lanes, 2);
  const laneWidth = (inner + LANE_GAP) / laneColumns - LANE_GAP;
  return {
    narrow: laneWidth < NARROW_LANE,
    laneColumns,
    sceneHeight: Math.min(Math.round(0.75 * laneWidth), TALLEST_SCENE),
    captionLines: Math.ceil(CAPTION_LENGTH / (laneWidth - RAG)),
    readoutLines: laneWidth < 335 ? 2 : 1,
    hintLines: Math.ceil(HINT_LENGTH / (inner - RAG)),
    // Three columns would part a lane from its own control, unless there are three lanes.
    controlColumns: band < 560 ? 1 : band >= 840 && (lanes === 3 || split.length === 0) ? 3 : 2,
  };
}

/** Returns an embed's height in CSS pixels. */
export function reservedHeight(read: Read, width: number): number {
  const plan = planOf(read);
  const layout = layoutOf(plan, width);
  const lane = LANE_CHROME + layout.sceneHeight + LINE * (layout.captionLines + layout.readoutLines);
  const controlRows = Math.ceil((plan.split.length * plan.lanes + plan.shared.length) / layout.controlColumns);
  return (
    CARD_CHROME +
    lane * Math.ceil(plan.lanes / layout.laneColumns) +
    (plan.hint ? HINT_PADDING + LINE * layout.hintLines : 0) +
    (controlRows ? CONTROLS_PADDING + CONTROL * controlRows : 0)
  );
}
