// Measures Steplab beside its peers, in one run: scripts/ts scripts/bench.ts [ROW...]
// contributing/performance.md gives the method.

import { cpus } from "node:os";
import { adviceInPage } from "./lib/bench-capture";
import { checks, command } from "./lib/bench-check";
import { defaultPage, lightFigure, moreBodies, moreFigures, ownScene, platformer } from "./lib/bench-frames";
import { burn, capture } from "./lib/bench-go";
import { memory } from "./lib/bench-memory";
import { spiral } from "./lib/bench-spiral";
import { Stage } from "./lib/bench-stage";
import { firstMove, firstPaint, sizes } from "./lib/bench-start";
import { type Line, print } from "./lib/bench-table";

type Row = (stage: Stage) => AsyncIterable<Line> | Promise<Line[]> | Line[];

const ROWS = new Map<string, Row>([
  ["page", defaultPage],
  ["stack", (stage) => lightFigure(stage, "stack")],
  ["pile", (stage) => lightFigure(stage, "pile")],
  ["jump", platformer],
  ["own", ownScene],
  ["spiral", spiral],
  ["paint", firstPaint],
  ["start", firstMove],
  ["memory", memory],
  ["download", sizes],
  ["bodies", moreBodies],
  ["figures", moreFigures],
  ["check", checks],
  ["command", command],
  ["capture", capture],
  ["advice", adviceInPage],
  ["burn", burn],
]);

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !ROWS.has(name));
if (unknown !== undefined) {
  console.error(`There is no row "${unknown}". The rows are: ${[...ROWS.keys()].join(" ")}`);
  process.exit(2);
}

const stage = await Stage.build();
try {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Chromium ${stage.browser.version()}`);
  console.log("Each figure is the median of its rounds, with their range in brackets.");
  for (const [name, row] of ROWS) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    console.log(`\n${name}`);
    for await (const line of await row(stage)) print(line);
  }
} finally {
  await stage.close();
}
