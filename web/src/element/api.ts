/** How a lane's recent frames went: `slow` means that time is being lost, and `spiral` includes a hung lane. */
export type Verdict = "steady" | "slow" | "spiral";

/** A `note` is worth knowing, and is no fault. */
export type Severity = "note" | "poor" | "broken";

/** The worst of a lane's findings, in time, physics and picture. Notes leave it `good`. */
export type Health = "good" | "poor" | "broken";

export interface Finding {
  id: string;
  severity: Severity;
  text: string;
  /** The lane settings that fix it, as a query. It is empty where no setting helps. */
  cure: string;
  /** The cure in a few words. */
  action: string;
}

export interface FrameStatus {
  /** The time since the frame before. */
  ms: number;
  steps: number;
  alpha: number;
  dropped_ms?: number;
}

export interface LaneStatus {
  loop: string;
  title: string;
  steps: number;
  verdict: Verdict;
  health: Health;
  /** The health in a few words. */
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
  replay?: { steps: number; hash: string; ended: boolean; matched: boolean };
  /** If Box2D failed: how often the scene started again, and why. */
  restarts?: number;
  fault?: string;
  /** The last 600. */
  frames: FrameStatus[];
}

/** The report of `steplab run --json`, for a running lab. */
export interface Status {
  scene: string;
  /** The settings that differ from their defaults, as a query. */
  settings: string;
  paused: boolean;
  burn: boolean;
  lanes: LaneStatus[];
  determinism: { lanes: number[]; identical: boolean; compared_steps: number; parted_at_step?: number; text: string }[];
}
