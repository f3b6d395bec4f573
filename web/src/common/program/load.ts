import * as words from "../words";
import { download } from "./download";
import { addressOf, LoadError, type OnProgress, type ProgramFile, unpack } from "./file";
import { keep, recall, takeTurn } from "./store";

export { LoadError, type ProgramFile };

async function recallWasm(file: ProgramFile): Promise<ArrayBuffer | undefined> {
  const copy = await recall(addressOf(file));
  return copy && unpack(file, copy);
}

async function obtain(file: ProgramFile, fetchCopy: () => Promise<Blob>): Promise<ArrayBuffer> {
  const address = addressOf(file);
  const kept = await recallWasm(file);
  if (kept) return kept;

  const endTurn = await takeTurn(address);
  let keeping = Promise.resolve();
  try {
    const justKept = await recallWasm(file);
    if (justKept) return justKept;
    const copy = await fetchCopy();
    const wasm = await unpack(file, copy);
    if (!wasm) throw new LoadError(words.fill(words.load.damaged, { address }));
    keeping = keep(address, copy);
    return wasm;
  } finally {
    // The others wait for the copy to be stored, but this frame need not.
    void keeping.then(endTurn);
  }
}

/** Downloads and compiles a program, in a page or a worker. `fresh` goes past the browser's HTTP cache, and `giveUp` ends a download. */
export async function loadModule(
  file: ProgramFile,
  fresh: boolean,
  onProgress: OnProgress,
  giveUp?: AbortSignal,
): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") throw new LoadError(words.load.noWasm);
  if (typeof DecompressionStream !== "function") throw new LoadError(words.load.oldBrowser);
  const wasm = await obtain(file, () => download(file, fresh, onProgress, giveUp));
  onProgress(1);
  return WebAssembly.compile(wasm).catch((error: Error) => {
    throw new LoadError(words.fill(words.load.uncompiled, { cause: error.message }));
  });
}
