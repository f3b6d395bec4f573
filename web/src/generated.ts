// Made from the Go code by "make format": see internal/rules/generated_test.go. Do not edit.

export type Value = { text: string; used: boolean; number?: number; hz?: number };
export type SceneSetup = { name: string; about: string; hint: string; flown: boolean };
export type Engine = { version: string; leftOut: string; names: string; copy: string };
export type LaneSetup = {
  letter: string;
  code: string;
  title: string;
  traits: string;
  rule: string;
  stepMs: number;
  stepMark: string;
  engine?: Engine;
};
export type Guide = { name: string; watch: string };
export type Setup = {
  query: string;
  captured: boolean;
  written: Record<string, string>;
  values: Record<string, Value[]>;
  scene: SceneSetup;
  lanes: LaneSetup[];
  experiment?: Guide;
};
export type Change = { setup?: Setup; refusal: string };
export type Chart = {
  at: number[];
  length: number[];
  steps: number[];
  span: number;
  moment: number;
  topMs: number;
  topSteps: number;
  msLabel: string;
  stepsLabel: string;
};
export type Drill = {
  text: string;
  choices: string[];
  right: boolean;
  note: string;
  working: string;
  unreadable: string;
};
export type Gaps = { steps: number[]; metres: number[] };
export type Pair = { key: string; value: string };
export type Opened = { setup: Setup; problems: string[]; edits: Pair[]; split: string[]; shared: string[] };
export type Extras = { findings: boolean; ledger: boolean; timeline: boolean };
export type Finding = { id: string; severity: "note" | "poor" | "broken"; text: string; cure: string; action: string };
export type Ledger = {
  number: string;
  carried: string;
  poured: string;
  taken: string;
  remainder: string;
  lost: string;
  cost: string;
  real: string;
  simulated: string;
  waiting: string;
  dropped: string;
  shares: number[];
};
export type LanePanel = {
  verdict: "steady" | "slow" | "spiral";
  health: "good" | "poor" | "broken";
  hung: boolean;
  dropping: boolean;
  headline: string;
  caption: string;
  note: string;
  steps: string;
  alpha: string;
  frame: string;
  speed: string;
  findings: Finding[];
  ledger?: Ledger;
};
export type FlightPanel = { active: boolean; cut: boolean; text: string; progress: string };
export type Timeline = { back: number; reach: number; text: string };
export type Panel = {
  paused: boolean;
  burning: boolean;
  watchdog: number;
  trying: boolean;
  machine: string;
  faults: string;
  lanes: LanePanel[];
  twins: string[];
  flight: FlightPanel;
  timeline?: Timeline;
};
export type Pointer = { lane: number; x: number; y: number; down: boolean; finger: boolean };
export type Choice = { value: string; label: string; group: string };
export type Range = {
  min: number;
  max: number;
  unit: string;
  unitLabel: string;
  whole: boolean;
  orRate: boolean;
  word: Choice;
  usual: number;
  notch: number;
  log: boolean;
};
export type Def = {
  key: string;
  label: string;
  help: string;
  default: string;
  choices: Choice[];
  range?: Range;
  perLane: boolean;
  ofLoop: boolean;
  restarts: boolean;
  pageOnly: boolean;
  look: boolean;
  noControl: boolean;
};
export type Preset = { name: string; about: string; query: string };
export type Schema = { defs: Def[]; devices: Preset[]; experiments: Preset[]; inks: string[] };
export type Box = { x: number; y: number; w: number; h: number };
export type Slot = { scene: Box; gauge: Box };
export type Replay = { steps: number; hash: string; ended: boolean; matched: boolean };
export type Frame = { ms: number; steps: number; alpha: number; dropped_ms?: number };
export type Lane = {
  loop: string;
  title: string;
  steps: number;
  verdict: "steady" | "slow" | "spiral";
  health: "good" | "poor" | "broken";
  headline: string;
  hung: boolean;
  speed: number;
  caption: string;
  findings: Finding[];
  real_ms: number;
  simulated_ms: number;
  waiting_ms: number;
  dropped_ms: number;
  hash: string;
  scene_stats: Record<string, number>;
  replay?: Replay;
  restarts?: number;
  fault?: string;
  frames: Frame[];
};
export type Twins = {
  lanes: number[];
  identical: boolean;
  compared_steps: number;
  parted_at_step?: number;
  text: string;
};
export type Status = {
  scene: string;
  settings: string;
  lanes: Lane[];
  determinism: Twins[];
  paused: boolean;
  burn: boolean;
};

export interface Commands {
  amend(args: { lane: number; query: string }): Change;
  burn(args: { on: boolean }): undefined;
  chart(args: { lane: number }): Chart;
  drill(args: { id: string; try: number; seed: number; answer?: string }): Drill;
  experiment(args: { query: string }): Change;
  forward(): undefined;
  gaps(args: { twins: number }): Gaps;
  "hidden-tab"(args: { lane: number }): undefined;
  key(args: { key: "left" | "right" | "up" | "down" | "action"; down: boolean }): undefined;
  lanes(args: { indexes: number[] }): Change;
  "long-frame"(args: { lane: number }): undefined;
  open(args: { pairs: Pair[]; edits?: Pair[]; rewritten?: string[] }): Opened;
  palette(args: number[][]): undefined;
  panel(args: Extras): Panel;
  pause(args: { paused: boolean }): undefined;
  point(args: Pointer): undefined;
  record(): Change;
  restart(): undefined;
  schema(): Schema;
  scrub(args: { back: number }): undefined;
  set(args: { lane: number; key: string; value: string }): Change;
  setup(): Change;
  slots(args: Slot[]): undefined;
  status(): Status;
  "stop-recording"(): undefined;
  suspend(): undefined;
  takes(args: Pointer): boolean;
}

export type Question = { stream: number; query: string };
export type Column = { label: string; help: string };
export type Cell = { text: string; order: number };
export type Row = { name: string; detail: string; query: string; outcome: string; cells: Cell[] };
export type Answer = {
  headline: string;
  caveat: string;
  caption: string;
  about: string;
  reasons: string[];
  margin: string;
  columns: Column[];
  recommended: Row;
  loops: Row[];
};
export type Pick = { stream: number };
export type Figure = { label: string; value: string; detail: string };
export type Stream = {
  why: string;
  text: string;
  unplayable: string;
  frames: number;
  worstFrame: number;
  median: number;
  p99: number;
  figures: Figure[];
};
export type CaptureFile = { name: string; format: string; streams: string[]; notes: string[] };
export type Window = { stream: number; first: number; last: number; columns: number };
export type Point = { frame: number; ms: number; text: string };
export type Outline = { points: Point[]; text: string };

export interface Jobs {
  answer(args: Question): Answer;
  csv(args: Question): undefined;
  describe(args: Pick): Stream;
  frames(args: Pick): undefined;
  json(args: Question): undefined;
  open(args: { name: string }): CaptureFile;
  plot(args: Window): Outline;
}

export const CONTROL_KEYS =
  "scene loop step cap excess clamp blend smooth lag render display jitter hitch timer seed speed ghosts burn theme".split(
    " ",
  );
export const FLOWN_SCENES = "drone".split(" ");
export const KEYS =
  "scene loop step cap excess clamp blend smooth lag render display jitter hitch timer seed speed ghosts burn inputs painter controls theme".split(
    " ",
  );
export const LANE_KEYS = "loop step cap excess clamp blend smooth lag render display jitter hitch timer".split(" ");
export const USUAL_CONTROLS = "step cap lag".split(" ");
export const ALL_LANES: number = -1;
export const USUAL_LANES = 2;
export const MAX_LANES = 4;
export const FLOATS_A_SHAPE = 10;
