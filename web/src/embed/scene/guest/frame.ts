// Runs in the sandboxed frame, and gives each lane a worker. A worker has globals of its own and no document, and
// however long it runs, it holds up no page.

import type { Reply } from "../protocol";

const workers: Worker[] = [];

function serve(port: MessagePort): void {
  port.onmessage = ({ data: [lane, source], ports }: MessageEvent<[number, string]>) => {
    workers[lane]?.terminate();
    if (!source) return;
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(address);
    // It catches all that the author's code throws, so this is a script that did not start.
    worker.onerror = ({ message, lineno }) =>
      port.postMessage({
        fault: message ? { kind: "threw", text: message, line: lineno } : { kind: "blocked", text: "" },
      } satisfies Reply);
    worker.onmessage = () => URL.revokeObjectURL(address);
    worker.postMessage("", [...ports]);
    workers[lane] = worker;
  };
}

addEventListener("message", ({ ports: [port] }) => port && serve(port), { once: true });
