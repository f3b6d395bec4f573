// Decides, from how the full program's download goes, whether the light one would serve the reader better.

const LOOK_EVERY_MS = 100;
/** A download's pace is judged after this long. */
const SAMPLE_MS = 200;
/** How much later than the light program the full one may come. */
const GOOD_TIME_MS = 2000;

export interface PaceWatch {
  /** Aborts once the download is not worth waiting for. */
  signal: AbortSignal;
  /** Takes the share that has arrived, starting with 0 as the request is sent. */
  onProgress(share: number): void;
  end(): void;
}

/** `lightShare` is the size of the light program, as a share of the full one's. */
export function watchPace(lightShare: number): PaceWatch {
  const slow = new AbortController();
  let arrived: number | undefined;
  let [silentMs, flowingMs] = [0, 0];
  let lookedAt = performance.now();
  const timer = setInterval(() => {
    // A late timer means a busy page or a hidden tab, not a slow connection.
    const passed = Math.min(performance.now() - lookedAt, LOOK_EVERY_MS);
    lookedAt = performance.now();
    if (arrived === undefined) return;
    if (arrived === 0) silentMs += passed;
    else flowingMs += passed;
    const laterMs = flowingMs < SAMPLE_MS - 1 ? silentMs : ((1 - arrived - lightShare) * flowingMs) / arrived;
    if (laterMs > GOOD_TIME_MS) slow.abort();
  }, LOOK_EVERY_MS);
  return {
    signal: slow.signal,
    onProgress(share) {
      arrived = share;
    },
    end: () => clearInterval(timer),
  };
}
