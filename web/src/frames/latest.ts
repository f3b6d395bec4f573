import { messageOf } from "../common/dom";

/** Runs one piece of work at a time: a new one aborts the one before, so a stale result is never shown. */
export class Latest {
  private controller?: AbortController;

  constructor(
    private readonly onError: (message: string, error: unknown) => void,
    lifetime?: AbortSignal,
  ) {
    lifetime?.addEventListener("abort", () => this.abort());
  }

  abort(): void {
    this.controller?.abort();
  }

  run(work: (signal: AbortSignal) => Promise<void>): void {
    this.abort();
    this.controller = new AbortController();
    const { signal } = this.controller;
    work(signal).catch((error: unknown) => signal.aborted || this.onError(messageOf(error), error));
  }
}
