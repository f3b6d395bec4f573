import type { Health, Status, Verdict } from "./api.js";

export type * from "./api.js";

export interface ChangeDetail {
  key: string;
  /** As it would be written in the attribute: a comma list if the lanes differ. */
  value: string;
  /** All the settings that differ from their defaults, as a query. */
  settings: string;
}

export interface VerdictDetail {
  /** An index into the `lanes` of `status()`. */
  lane: number;
  verdict: Verdict;
  headline: string;
  caption: string;
}

export interface HealthDetail {
  /** An index into the `lanes` of `status()`. */
  lane: number;
  health: Health;
  headline: string;
  caption: string;
}

export interface ErrorDetail {
  message: string;
  /** The line of the figure's own scene that is at fault, if one is. */
  line?: number;
}

/** The events of `<step-lab>`. They bubble. */
export interface StepLabEventMap {
  "steplab-ready": CustomEvent<null>;
  "steplab-change": CustomEvent<ChangeDetail>;
  "steplab-verdict": CustomEvent<VerdictDetail>;
  "steplab-health": CustomEvent<HealthDetail>;
  "steplab-error": CustomEvent<ErrorDetail>;
}

/** A live figure. Every setting is an attribute. The methods may be called before it has loaded. */
export interface StepLabElement extends HTMLElement {
  play(): void;
  pause(): void;
  /** Starts every lane from the beginning, with the present settings. */
  restart(): void;
  /**
   * Plays the figure from its start with some settings changed, as in `lag=30&cap=10`. It first undoes the reader's
   * changes, and those of any earlier call.
   */
  apply(changes?: string): void;
  /** Loads the figure if need be. Rejects if it cannot run, or is not in a document. */
  status(): Promise<Status>;
}

declare global {
  interface HTMLElementTagNameMap {
    "step-lab": StepLabElement;
  }
  interface GlobalEventHandlersEventMap extends StepLabEventMap {}
}
