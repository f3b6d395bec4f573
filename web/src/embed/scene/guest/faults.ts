// What a scene does without, and how that and its other faults are named.

import type { Fault } from "../protocol";

/** A lane has no page, network or storage, and no time but its own. */
const LACKING =
  `window document parent top navigator localStorage sessionStorage indexedDB caches Image Audio AudioContext alert
  fetch XMLHttpRequest WebSocket EventSource importScripts Worker addEventListener postMessage close
  requestAnimationFrame setTimeout setInterval getImageData putImageData`.split(/\s+/);

/** Has code that uses those fail at its line. It is the sandbox that keeps it from getting anywhere. */
export function takeAway(): void {
  for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of LACKING) Reflect.deleteProperty(scope, name);
  }
}

/** The author's code has the script's first lines, so a line past those is Steplab's. */
export function lineOf(error: unknown, lines: number): number | undefined {
  const places = String(Object(error).stack).matchAll(/(?:blob:|masked-url:)\S*:(\d+):\d+/g);
  return [...places].map(([, line]) => Number(line)).find((line) => line <= lines);
}

export function faultOf(error: unknown, lines: number): Fault {
  const line = lineOf(error, lines);
  const lacking = error instanceof ReferenceError && error.message.split(" ").find((word) => LACKING.includes(word));
  return lacking ? { kind: "lacks", text: lacking, line } : { kind: "threw", text: String(error), line };
}
