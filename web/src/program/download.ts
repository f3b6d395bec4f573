import * as words from "../words";
import { isGzip, LoadError, type OnProgress, type ProgramFile } from "./file";

/** A download that has been silent for this long is given up, so that the reader can try again. */
const STALL_MS = 45_000;

/** Fetches a program as the server sends it. `fresh` goes past the browser's HTTP cache. */
export async function download(file: ProgramFile, fresh: boolean, onProgress: OnProgress): Promise<Blob> {
  const stall = new AbortController();
  const unlessStalled = <T>(next: Promise<T>, failure: string): Promise<T> => {
    const timer = setTimeout(() => stall.abort(), STALL_MS);
    return next.catch(() => Promise.reject(new LoadError(failure))).finally(() => clearTimeout(timer));
  };

  const request = (cache: RequestCache): Promise<Response> =>
    unlessStalled(fetch(file.name, { cache, signal: stall.signal }), words.load.offline);

  // The name changes with the content, so any cached copy will do, however old. A cached refusal will not.
  const cached = fresh ? undefined : await request("force-cache");
  const response = cached?.ok ? cached : await request("reload");
  if (response.status === 404) {
    throw new LoadError(words.load.missing, true);
  }
  if (!response.ok || !response.body) {
    throw new LoadError(words.fill(words.load.refused, { status: response.status }));
  }

  const reader = response.body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let received = 0; ; ) {
    const { value } = await unlessStalled(reader.read(), words.load.damaged);
    if (!value) return new Blob(chunks);
    chunks.push(value);
    received += value.length;
    onProgress(Math.min(received / (isGzip(chunks[0] ?? value) ? file.gzipBytes : file.wasmBytes), 1));
  }
}
