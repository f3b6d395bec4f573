// The messages between the page and the worker.

import type { Catalogue } from "../common/language";

/** One of the jobs of internal/frames/analysis/analysis.go, with its arguments as JSON. */
export interface JobRequest {
  kind: "job";
  id: number;
  name: string;
  args: string;
  file?: Blob;
}

export type ToWorker =
  /** The first message. `site` is the address that the program's name is relative to. */
  | { kind: "load"; id: number; site: string; fresh: boolean; layers: Catalogue[] }
  | JobRequest
  | { kind: "drop"; id: number };

export type FromWorker =
  | { kind: "progress"; id: number; share: number }
  | { kind: "result"; id: number; blob: Blob }
  | { kind: "refused"; id: number; message: string }
  /** The program did not load, or has died. */
  | { kind: "broken"; message: string; stale: boolean };
