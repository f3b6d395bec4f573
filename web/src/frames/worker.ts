import * as words from "../common/words";
import "go-wasm-exec";
import { messageOf } from "../common/dom";
import { addLayer } from "../common/language";
import { LoadError, loadModule } from "../common/program/load";
import type { FromWorker, JobRequest, ToWorker } from "./protocol";

/** What cmd/wasm/capture needs to carry out a job. */
interface HostJob {
  name: string;
  args: string;
  size: number;
  /** Returns the file's next bytes: none at its end, and undefined if it cannot be read. */
  read(most: number): Uint8Array | undefined;
  write(bytes: Uint8Array<ArrayBuffer>): void;
  pause(share: number, resume: (wanted: boolean) => void): void;
  finish(): void;
  fail(message: string): void;
}

declare function startJob(job: HostJob): void;

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

/** The jobs that the page is still waiting for. */
const wanted = new Set<number>();

function send(message: FromWorker): void {
  postMessage(message);
}

async function load(id: number, site: string, fresh: boolean): Promise<void> {
  try {
    const file = { ...PROGRAMS.capture, name: new URL(PROGRAMS.capture.name, site).href };
    const module = await loadModule(file, fresh, (share) => send({ kind: "progress", id, share }));
    const runtime = new Go();
    const died = (): void => send({ kind: "broken", message: words.load.captureDied, stale: false });
    runtime.run(await WebAssembly.instantiate(module, runtime.importObject)).then(died, died);
    send({ kind: "result", id, blob: new Blob() });
  } catch (error) {
    send({ kind: "broken", message: messageOf(error), stale: error instanceof LoadError && error.stale });
  }
}

function hostJob({ id, name, args, file = new Blob() }: JobRequest): HostJob {
  // The browser can move a Blob out of memory, which a long export needs.
  const output: Blob[] = [];
  let offset = 0;
  return {
    name,
    args,
    size: file.size,
    read(most) {
      try {
        const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + most)));
        offset += bytes.length;
        return bytes;
      } catch {
        return undefined;
      }
    },
    write: (bytes) => output.push(new Blob([bytes])),
    pause(share, resume) {
      send({ kind: "progress", id, share });
      setTimeout(() => resume(wanted.has(id)));
    },
    finish: () => wanted.delete(id) && send({ kind: "result", id, blob: new Blob(output) }),
    fail: (message) => wanted.delete(id) && send({ kind: "refused", id, message }),
  };
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  switch (data.kind) {
    case "load":
      data.layers.forEach(addLayer);
      void load(data.id, data.site, data.fresh);
      break;
    case "drop":
      wanted.delete(data.id);
      break;
    case "job":
      wanted.add(data.id);
      // A dragged slider leaves a queue of jobs, each dropped by the message behind it.
      setTimeout(() => wanted.has(data.id) && startJob(hostJob(data)));
  }
});
