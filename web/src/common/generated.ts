// Made from the Go code by "make format": see internal/rules/generated_test.go. Do not edit.

export type Value = { text: string; used: boolean; number?: number; hz?: number };
export type Key = "left" | "right" | "up" | "down" | "action";
export type Control = { key: Key; codes: string[]; label: string };
export type Part =
  "title" | "scene" | "gauge" | "verdict" | "numbers" | "chart" | "timing" | "motion" | "ledger" | "code" | "buttons";
export type SceneSetup = { name: string; about: string; hint: string; controls: Control[]; coded: boolean; view: Part };
export type Engine = { version: string; leftOut: string; names: string; copy: string };
export type LaneSetup = {
  letter: string;
  code: string;
  ownTitle: string;
  title: string;
  traits: string;
  rule: string;
  stepMs: number;
  stepMark: string;
  engine?: Engine;
};
export type Guide = {
  id: string;
  name: string;
  watch: string;
  lead: string;
  lesson: string;
  leadLanes: number[];
  cures: number;
  view?: Part;
};
export type Setup = {
  query: string;
  captured: boolean;
  written: Record<string, string>;
  values: Record<string, Value[]>;
  scene: SceneSetup;
  lanes: LaneSetup[];
  parts: Part[];
  experiment?: Guide;
};
export type Change = { setup?: Setup; refusal: string };
export type Pair = { key: string; value: string };
export type Shape = {
  x: number;
  y: number;
  halfW: number;
  halfH: number;
  cos: number;
  sin: number;
  taper: number;
  radius: number;
  ink: number;
  opacity: number;
  shear: number;
};
export type Text = {
  x: number;
  y: number;
  anchor: number;
  size: number;
  ink: number;
  bold?: boolean;
  code?: boolean;
  words: string;
};
export type Picture = { width: number; height: number; shapes: Shape[]; texts: Text[]; description: string };
export type Gaps = { steps: number[]; metres: number[] };
export type Opened = {
  setup: Setup;
  problems: string[];
  unknownKeys: string[];
  hint: string;
  edits: Pair[];
  split: string[];
  shared: string[];
};
export type Reading = { name: string; number?: number; text?: string };
export type Readout = { take: number; readings: Reading[] };
export type OwnInput = {
  left: boolean;
  right: boolean;
  up: boolean;
  down: boolean;
  action: boolean;
  pointer: { x: number; y: number; pressed: boolean };
};
export type Stride = { dt: number; input: OwnInput; count: number };
export type OwnFrame = { strides: Stride[]; alpha: number; at: number };
export type OwnScript = { take: number; frames: OwnFrame[] };
export type Extras = { findings: boolean; ledger: boolean; timeline: boolean };
export type Verdict = "steady" | "slow" | "spiral";
export type Health = "good" | "poor" | "broken";
export type Severity = "note" | "poor" | "broken";
export type FindingInLane = {
  id: string;
  severity: Severity;
  title?: string;
  text: string;
  cure: string;
  action: string;
};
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
  verdict: Verdict;
  health: Health;
  hung: boolean;
  dropping: boolean;
  headline: string;
  caption: string;
  note: string;
  steps: string;
  alpha: string;
  frame: string;
  speed: string;
  findings: FindingInLane[];
  ledger?: Ledger;
};
export type RecorderPanel = { active: boolean; cut: boolean; text: string; banner: string; progress: string };
export type Timeline = { back: number; reach: number; text: string };
export type Panel = {
  paused: boolean;
  burning: boolean;
  watchdog: number;
  trying: boolean;
  machine: string;
  faults: string;
  lanes: LanePanel[];
  syncChecks: string[];
  recorder: RecorderPanel;
  timeline?: Timeline;
  setup?: Setup;
};
export type Shot = { width: number; look: Pair[] };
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
export type Shortcut = { label: string; query: string };
export type Def = {
  key: string;
  label: string;
  help: string;
  default: string;
  choices: Choice[];
  range?: Range;
  shortcuts: Shortcut[];
  perLane: boolean;
  ofLoop: boolean;
  ofGame: boolean;
  restarts: boolean;
  pageOnly: boolean;
  look: boolean;
  noControl: boolean;
};
export type Preset = { id: string; name: string; about: string; query: string };
export type Schema = { defs: Def[]; devices: Preset[]; symptoms: Preset[]; moreExperiments: Preset[]; inks: string[] };
export type Box = { x: number; y: number; w: number; h: number };
export type Slot = { scene?: Box; gauge?: Box; timing?: Box; motion?: Box; chart?: Box };
export type StandIn = { title: string; sentence: string; linkText: string };
export type Replay = { steps: number; hash: string; ended: boolean; matched: boolean };
export type Frame = { ms: number; steps: number; alpha: number; dropped_ms?: number };
export type Lane = {
  loop: string;
  title: string;
  steps: number;
  verdict: Verdict;
  health: Health;
  headline: string;
  hung: boolean;
  speed: number;
  caption: string;
  findings: FindingInLane[];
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
export type Determinism = {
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
  determinism: Determinism[];
  paused: boolean;
  burn: boolean;
};

export interface Commands {
  amend(args: { lane: number; query: string }): Change;
  back(): undefined;
  burn(args: { on: boolean }): undefined;
  experiment(args: { query: string }): Change;
  film(args: { width: number; look: Pair[]; seconds: number; last: boolean }): Picture;
  "flight-query"(): string;
  forward(): undefined;
  gaps(args: { index: number }): Gaps;
  "hidden-tab"(args: { lane: number }): undefined;
  key(args: { key: Key; down: boolean }): undefined;
  lanes(args: { indexes: number[] }): Change;
  "long-frame"(args: { lane: number }): undefined;
  open(args: { pairs: Pair[]; edits?: Pair[]; rewritten?: string[]; attributes?: string[]; own?: boolean }): Opened;
  "own-code"(args: { reads: string[] }): Change;
  "own-readout"(args: Readout): undefined;
  "own-scripts"(args: { behind: boolean }): OwnScript[];
  palette(args: number[][]): undefined;
  panel(args: Extras): Panel;
  pause(args: { paused: boolean }): undefined;
  picture(args: Shot): Picture;
  point(args: Pointer): undefined;
  record(): Change;
  replay(args: { text: string }): Change;
  restart(): Change;
  schema(): Schema;
  scrub(args: { back: number }): undefined;
  set(args: { lane: number; key: string; value: string }): Change;
  setup(): Change;
  skip(args: { seconds: number }): undefined;
  slots(args: { slots: Slot[]; scale: number; plain?: boolean }): undefined;
  "stand-in"(): StandIn;
  status(): Status;
  "stop-recording"(): undefined;
  suspend(): undefined;
  svg(args: {
    width: number;
    look: Pair[];
    palette?: number[][];
    dark?: number[][];
    font?: string;
    clear?: boolean;
  }): string;
  takes(args: Pointer): boolean;
  texts(): Text[];
  titles(args: string[]): string;
  words(args: Record<string, string>[]): string[];
}

export type Drill = {
  text: string;
  choices: string[];
  right: boolean;
  note: string;
  working: string;
  unreadable: string;
};

export interface DrillCommands {
  drill(args: { id: string; try: number; seed: number; answer?: string }): Drill;
}

export type PointKind = "file" | "call" | "gate" | "branch" | "exit" | "value" | "gap" | "change";
export type Form = "amount" | "share" | "ease" | "method" | "chance" | "tick";
export type CodePoint = {
  kind: PointKind;
  file: string;
  line: number;
  name: string;
  in: number;
  stepRank?: number;
  drawRank?: number;
  hollow?: boolean;
  asks?: number;
  given?: boolean;
  delta?: boolean;
  alpha?: boolean;
  form?: Form;
  rounds?: boolean;
  place?: boolean;
  reads?: string[];
  aside?: boolean;
  decides?: boolean;
  unused?: boolean;
};
export type Place = { file: string; line: number };
export type Unit = "s" | "ms" | "frames" | "none";
export type Given = {
  points: CodePoint[];
  accepted?: Place[];
  paste: boolean;
  played?: number;
  trial?: boolean;
  original?: boolean;
  update?: string;
  draw?: string;
  drawTakes?: string;
  unit?: Unit;
  stepMs?: number;
};
export type Machine = {
  where: string;
  hz: number;
  grain: number;
  lag: number;
  extras: number[];
  shown: number;
  hidden: number;
  length: number;
  hang: number;
};
export type Plan = { step: number; slot: number; counts: boolean; draw: number; alpha: number; alphaSlot: number };
export type Task = { machine: Machine; plan: Plan; watch: number[]; tap: number; done: number };
export type Grade = {
  id: string;
  name: string;
  speed?: number;
  fps: number;
  burst: number;
  health: Health;
  shown: string[];
  remark: string;
  agrees: boolean;
};
export type Edit =
  | "scale"
  | "unround"
  | "hold"
  | "unthrottle"
  | "frames"
  | "clamp"
  | "start"
  | "reset"
  | "fill"
  | "while"
  | "remainder"
  | "drop"
  | "alpha"
  | "continue"
  | "press"
  | "accumulator"
  | "";
export type FindingInCode = {
  id: string;
  severity: Severity;
  title?: string;
  text: string;
  where: string;
  devices: string[];
  file: string;
  line: number;
  accepted: boolean;
  edit: Edit;
  point: number;
  also: number[];
  lesson?: string;
  stepMs?: number;
};
export type Time = { point: number; slot: number; ms: number };
export type Clues = {
  plan: Plan;
  timed: boolean;
  loop: number;
  first: number;
  gate: number;
  times: Time[];
  stepMs: number;
  byFrames: number[];
};
export type Scorecard = {
  bare: boolean;
  unit: Unit;
  stepMs: number;
  step: string;
  health: Health;
  thin: boolean;
  headline: string;
  summary: string;
  unjudged: string[];
  devices: Grade[];
  findings: FindingInCode[];
  watch: string;
  clues: Clues;
};
export type GameRefusal = { text: string; file: string; line: number; unstarted: boolean; waits: boolean };
export type Progress = { next?: Task; scorecard?: Scorecard; refusal?: GameRefusal };
export type Listing = { name: string; engine: boolean; text: string };
export type Code = { about: string; listings: Listing[]; opens: string };
export type Display = { id: string; name: string; machine?: Machine };
export type Symptom = "slow" | "freeze" | "jerky" | "fast" | "differs";
export type Marking = { right: boolean; text: string; faults: number[] };
export type Need = { take: number; until: number; lag: number; machine?: Machine };
export type Thrown = { text: string; file: string; line: number; count: number; at: number };
export type Ending = {
  hung: boolean;
  left: boolean;
  running: boolean;
  listens: boolean;
  hasCanvas: boolean;
  spoilt: number;
  thrown?: Thrown;
  ran: number[];
};
export type TrialOutcome = { cures: boolean; text: string };

export interface CheckCommands {
  begin(args: Given): Progress;
  code(args: { query: string; lane: number; picked?: string }): Code;
  displays(): Display[];
  feed(args: { take: number; reached: number }): undefined;
  mark(args: { symptom: Symptom }): Marking;
  need(): Need;
  ran(args: Ending): Progress;
  tried(args: { findings: number[] }): TrialOutcome;
  watch(args: { device: string; keepLag: boolean }): undefined;
}

export type Question = { stream: number; query: string };
export type Cell = { text: string; order: number };
export type Row = { name: string; detail: string; query: string; health: Health; verdict: string; cells: Cell[] };
export type Best = { headline: string; row: Row };
export type Column = { label: string; help: string };
export type Loop = { id: string; name: string };
export type Table = { caption: string; about: string; columns: Column[]; loops: Loop[] };
export type Answer = { caveat: string; warning: string; best?: Best; table: Table };
export type Pick = { stream: number };
export type Figure = { label: string; value: string; detail: string };
export type FindingInFrames = {
  id: string;
  severity: Severity;
  title?: string;
  text: string;
  remedy: string;
  loop_helps: boolean;
  frames: number;
  worst_frame: number;
};
export type Stream = {
  why: string;
  text: string;
  frames: number;
  worstFrame: number;
  median: number;
  p99: number;
  figures: Figure[];
  written: string[];
  read: string[];
  judged: boolean;
  faulty: boolean;
  unfit: string;
  headline: string;
  outlook: string;
  findings: FindingInFrames[];
};
export type Option = { value: string; label: string };
export type Menu = { key: string; value: string; label: string; options: Option[] };
export type Possible = { value: string; name: string; means: string; first: string[] };
export type Doubt = { about: string; why: string; readings: Possible[] };
export type CaptureFile = {
  name: string;
  format: string;
  streams: string[];
  notes: string[];
  menus: Menu[];
  doubt?: Doubt;
};
export type Ask = { text: string; menu: Menu };
export type Opening = { file?: CaptureFile; ask?: Ask };
export type Window = { stream: number; first: number; last: number; columns: number };
export type Point = { frame: number; ms: number; text: string };
export type Outline = { points: Point[]; text: string; marks: number[][][] };

export interface Jobs {
  answer(args: Question): Answer;
  csv(args: Question): undefined;
  describe(args: Pick): Stream;
  frames(args: Pick): undefined;
  json(args: Question): undefined;
  open(args: { name: string; choices?: Record<string, string> }): Opening;
  plot(args: Window): Outline;
  reasons(args: Question): string[];
  row(args: { stream: number; query: string; loop: string }): Row;
  words(args: Record<string, string>[]): string[];
}

export const CONTROL_KEYS =
  /* @__PURE__ */ "scene loop step cap excess clamp blend smooth lag render display jitter hitch timer integrator mistake seed speed ghosts burn theme".split(
    " ",
  );
export const KEYED_SCENES = /* @__PURE__ */ "drone".split(" ");
export const KEYS =
  /* @__PURE__ */ "scene loop step cap excess clamp blend smooth lag render display jitter hitch timer integrator mistake seed speed ghosts burn inputs painter controls theme show titles layout lang".split(
    " ",
  );
export const LANE_KEYS =
  /* @__PURE__ */ "loop step cap excess clamp blend smooth lag render display jitter hitch timer integrator mistake".split(
    " ",
  );
export const LANGUAGES = /* @__PURE__ */ "en es zh".split(" ");
export const LOOK_KEYS = /* @__PURE__ */ "painter controls theme show layout lang".split(" ");
export const PAD_SCENES = /* @__PURE__ */ "jump".split(" ");
export const PARTS = /* @__PURE__ */ "title scene gauge verdict numbers chart timing motion ledger code buttons".split(
  " ",
);
export const STRIPS = /* @__PURE__ */ "chart timing motion".split(" ");
export const USUAL_CONTROLS = /* @__PURE__ */ "step cap lag".split(" ");
export const USUAL_PARTS = /* @__PURE__ */ "title scene gauge verdict numbers buttons".split(" ");
export const ALL_LANES: number = -1;
export const BASELINE = 0.35;
export const BESIDE = { share: 0.75, tallest: 250 };
export const FLOATS_A_SHAPE = 11;
export const LINE_HEIGHT = 16;
export const MAX_LANES = 4;
export const PADDING = 12;
export const RAG = 22;
export const SCENE_VIEWS: Record<string, Part> = { none: "timing" };
export const STACKED = { share: 0.56, tallest: 200 };
export const STRIP_HEIGHT = 112;
export const USUAL_LANES = 2;
