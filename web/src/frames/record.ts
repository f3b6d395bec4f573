export const RECORD_SECONDS = 10;

/** Times this browser's animation frames, and returns them as a file. */
export function recordFrames(signal: AbortSignal, onProgress: (share: number) => void): Promise<Blob> {
  return new Promise((resolve, reject) => {
    const lines = ["frametime (ms)"];
    let recorded = 0;
    let previous: number | undefined;
    // A hidden tab gets no frames, and its return would pass for one huge frame.
    const forget = (): void => {
      previous = undefined;
    };
    const stop = (): void => {
      cancelAnimationFrame(request);
      document.removeEventListener("visibilitychange", forget);
    };
    const onFrame = (timestamp: number): void => {
      if (previous !== undefined && timestamp > previous) {
        lines.push((timestamp - previous).toFixed(4));
        recorded += timestamp - previous;
      }
      previous = document.hidden ? undefined : timestamp;
      const share = recorded / (1000 * RECORD_SECONDS);
      onProgress(share);
      if (share < 1) {
        request = requestAnimationFrame(onFrame);
        return;
      }
      stop();
      resolve(new Blob([lines.join("\n")]));
    };
    let request = requestAnimationFrame(onFrame);
    document.addEventListener("visibilitychange", forget);
    signal.addEventListener("abort", () => {
      stop();
      reject(signal.reason);
    });
  });
}
