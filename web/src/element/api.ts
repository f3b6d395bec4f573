// Made from the Go code by "make format": see internal/rules/generated_test.go. Do not edit.

/** A Verdict says how a lane's recent frames kept time. A slow lane loses some, and a hung one counts as a spiral. */
export type Verdict = "steady" | "slow" | "spiral";

/** Health is the worst Severity among some findings. */
export type Health = "good" | "poor" | "broken";

/** A Severity says how much a finding matters. */
export type Severity = "note" | "poor" | "broken";

/** A Finding is one thing that is wrong, or worth knowing. */
export type Finding = {
  id: string;
  severity: Severity;
  /** Title names it. A lane's findings have none. */
  title?: string;
  /** Text says what a player would see, and why. */
  text: string;
  /** Cure holds the lane settings that fix it, as a query. It is empty where no setting helps. */
  cure: string;
  /** Action says the same in a few words. */
  action: string;
};

/** A Replay says how a lane compares with its recording. */
export type Replay = { steps: number; hash: string; ended: boolean; matched: boolean };

/** A Frame is what is reported of one frame. */
export type FrameStatus = {
  /** The time since the frame before. */
  ms: number;
  steps: number;
  alpha: number;
  dropped_ms?: number;
};

/** A Lane is what is reported of one lane. */
export type LaneStatus = {
  loop: string;
  title: string;
  steps: number;
  verdict: Verdict;
  health: Health;
  /** Headline says the health in a few words. */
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
  /** Restarts counts the times that Box2D failed and the scene started again, and Fault says why. */
  restarts?: number;
  fault?: string;
  /** Frames holds the last 600 of a running lab. */
  frames: FrameStatus[];
};

/** Determinism is the comparison of two lanes that have the same step. */
export type Determinism = {
  lanes: number[];
  identical: boolean;
  compared_steps: number;
  parted_at_step?: number;
  text: string;
};

/** A Status is the report of `steplab run --json`, for a running lab. */
export type Status = {
  scene: string;
  /** Settings holds those that differ from their defaults, as a query. */
  settings: string;
  lanes: LaneStatus[];
  determinism: Determinism[];
  paused: boolean;
  burn: boolean;
};
