// Records the traces that the diagnosis is tested on: scripts/ts scripts/record-traces.ts
// Each is of a small page whose behaviour is known. Run it on a quiet machine, as a real hitch is recorded too.

import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch } from "./lib/bench-browser";

const FOLDER = "internal/frames/advice/testdata";
const SECONDS = 3;

const SURFACES = {
  canvas: `const pen = canvas.getContext("2d");
    const paint = (now) => { pen.clearRect(0, 0, 200, 120); pen.fillRect((now / 10) % 200, 50, 10, 10); };`,
  webgl: `const gl = canvas.getContext("webgl");
    const paint = (now) => { gl.clearColor((now / 1000) % 1, 0, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT); };`,
};

/** Each is the body of `frame(now)`. */
const LOOPS = {
  healthy: "draw(now); next();",
  throttled: "next(); if (now - last < 1000 / 60) return; last = now; draw(now);",
  halved: "next(); if (now - last < 30) return; last = now; draw(now);",
  timed: "draw(now); setTimeout(next, 1000 / 30);",
  spiking: "if (drew % 30 === 0) work(60); draw(now); next();",
  overloaded: "work(25); draw(now); next();",
  idle: "draw(now); if (drew % 40) next(); else setTimeout(next, 500);",
  watching: "next(); if (now % 1200 < 700) draw(now);",
  loading: "draw(now); if (drew % 50) next(); else setTimeout(() => { work(400); next(); }, 40);",
};

const KEPT = [
  "BeginMainThreadFrame",
  "ActivateLayerTree",
  "DrawFrame",
  "BeginFrame",
  "NeedsBeginFrameChanged",
  "RunTask",
  "process_name",
];

function pageOf(surface: string, loop: string): string {
  return `<canvas width="200" height="120"></canvas><script>
    const canvas = document.querySelector("canvas");
    let drew = 0, last = 0;
    ${surface}
    const draw = (now) => { drew++; paint(now); };
    const work = (ms) => { for (const end = performance.now() + ms; performance.now() < end; ); };
    const next = () => requestAnimationFrame(frame);
    function frame(now) { ${loop} }
    next();
  </script>`;
}

interface TraceEvent {
  name: string;
  dur?: number;
}

/** Nine tenths of a trace are other events, and tasks of a few microseconds. */
function trimmed(events: TraceEvent[]): TraceEvent[] {
  return events.filter(({ name, dur = 0 }) => KEPT.includes(name) && (name !== "RunTask" || dur >= 100));
}

mkdirSync(FOLDER, { recursive: true });
const browser = await launch();
for (const [surfaceName, surface] of Object.entries(SURFACES)) {
  for (const [loopName, loop] of Object.entries(LOOPS)) {
    const page = await browser.newPage({ viewport: { width: 320, height: 200 } });
    await page.setContent(pageOf(surface, loop));
    await page.waitForTimeout(700);
    await browser.startTracing(page);
    const before = await page.evaluate<number>("drew");
    await page.waitForTimeout(1000 * SECONDS);
    const drew = (await page.evaluate<number>("drew")) - before;
    const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
    await page.close();
    const file = JSON.stringify({ drew, browser: browser.version(), traceEvents: trimmed(traceEvents) });
    writeFileSync(`${FOLDER}/${loopName}-${surfaceName}.json.gz`, gzipSync(file, { level: 9 }));
  }
}
await browser.close();
