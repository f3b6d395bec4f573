import * as words from "../words";
import { download } from "./download";
import { addressOf, LoadError, type OnProgress, type ProgramFile, unpack } from "./file";
import { Peers } from "./peers";
import { keep, recall, takeTurn } from "./store";

export { LoadError, type ProgramFile };

/** A sound copy of a program's file, and the wasm in it. */
interface Whole {
  copy: Blob;
  wasm: ArrayBuffer;
}

async function ifWhole(file: ProgramFile, copy: Blob | undefined): Promise<Whole | undefined> {
  const wasm = copy && (await unpack(file, copy));
  return wasm && { copy, wasm };
}

async function downloadWhole(file: ProgramFile, fresh: boolean, onProgress: OnProgress): Promise<Whole> {
  const whole = await ifWhole(file, await download(file, fresh, onProgress));
  if (!whole) throw new LoadError(words.fill(words.load.damaged, { address: addressOf(file) }));
  return whole;
}

async function obtainAmong(peers: Peers, file: ProgramFile, fresh: boolean, onProgress: OnProgress): Promise<Whole> {
  const whole =
    (!fresh && (await ifWhole(file, await peers.ask(onProgress)))) ||
    (await peers.lead((tell) => downloadWhole(file, fresh, tell), onProgress));
  peers.offer(whole.copy);
  return whole;
}

async function obtain(file: ProgramFile, fresh: boolean, onProgress: OnProgress): Promise<Whole> {
  const address = addressOf(file);
  const kept = await ifWhole(file, await recall(address));
  if (kept) return kept;

  const endTurn = await takeTurn(address);
  const peers = endTurn ? undefined : Peers.of(address);
  if (peers) return obtainAmong(peers, file, fresh, onProgress);

  let keeping = Promise.resolve();
  try {
    const justKept = await ifWhole(file, await recall(address));
    if (justKept) return justKept;
    const whole = await downloadWhole(file, fresh, onProgress);
    keeping = keep(address, whole.copy);
    return whole;
  } finally {
    // The others wait for the copy to be stored, but this frame need not.
    void keeping.then(endTurn);
  }
}

/** Downloads and compiles a program, in a page or a worker. `fresh` goes past the browser's HTTP cache. */
export async function loadModule(
  file: ProgramFile,
  fresh: boolean,
  onProgress: OnProgress,
): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object") throw new LoadError(words.load.noWasm);
  if (typeof DecompressionStream !== "function") throw new LoadError(words.load.oldBrowser);
  const { wasm } = await obtain(file, fresh, onProgress);
  onProgress(1);
  return WebAssembly.compile(wasm).catch((error: Error) => {
    throw new LoadError(words.fill(words.load.uncompiled, { cause: error.message }));
  });
}
