import { isOnDisk, whyMissing } from "../missing";
import * as words from "../words";
import { addressOf, isGzip, LoadError, type OnProgress, type ProgramFile } from "./file";

/** A download that has been silent for this long is given up, so that the reader can try again. */
const STALL_MS = 45_000;

function whyUnreachable(address: string): string {
  return self.origin === "null" ? whyMissing(address, words.load.sandboxed) : whyMissing(address, words.load.blocked);
}

/** Fetches a program as the server sends it. `fresh` goes past the browser's HTTP cache. */
export async function download(
  file: ProgramFile,
  fresh: boolean,
  onProgress: OnProgress,
  giveUp?: AbortSignal,
): Promise<Blob> {
  if (isOnDisk()) throw new LoadError(words.load.fromDisk);
  const address = addressOf(file);
  const stall = new AbortController();
  giveUp?.addEventListener("abort", () => stall.abort());
  onProgress(0);
  const unlessStalled = <T>(next: Promise<T>, failure: () => string): Promise<T> => {
    const timer = setTimeout(() => stall.abort(), STALL_MS);
    return next.catch(() => Promise.reject(new LoadError(failure()))).finally(() => clearTimeout(timer));
  };

  const request = (cache: RequestCache): Promise<Response> =>
    unlessStalled(fetch(file.name, { cache, signal: stall.signal }), () => whyUnreachable(address));

  // The name changes with the content, so any cached copy will do, however old. A cached refusal will not.
  const cached = fresh ? undefined : await request("force-cache");
  const response = cached?.ok ? cached : await request("reload");
  if (response.status === 404) {
    throw new LoadError(words.fill(words.load.missing, { address }), true);
  }
  if (!response.ok || !response.body) {
    throw new LoadError(words.fill(words.load.refused, { address, status: response.status }));
  }

  const reader = response.body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let received = 0; ; ) {
    const { value } = await unlessStalled(reader.read(), () => whyMissing(address, words.load.damaged));
    if (!value) return new Blob(chunks);
    // Many hosts answer for a missing file with a page of their own, and no error. That may be in the cache still.
    if (received === 0 && /^\s*</.test(new TextDecoder().decode(value.subarray(0, 100)))) {
      if (response === cached) return download(file, true, onProgress, giveUp);
      throw new LoadError(words.fill(words.load.webPage, { address }), true);
    }
    chunks.push(value);
    received += value.length;
    onProgress(Math.min(received / (isGzip(chunks[0] ?? value) ? file.gzipBytes : file.wasmBytes), 1));
  }
}
