// The rows that come from Go's own benchmarks, run natively.

import { rmSync } from "node:fs";
import { alternate, type Line, ratio } from "./bench-table";
import { EXACT, run } from "./shell";

/** Runs a benchmark once, and returns a reader of its figures by unit. */
type Bench = (name: string) => (unit: string) => number;

async function withBenchmarks<T>(goPackage: string, use: (bench: Bench) => Promise<T> | T): Promise<T> {
  const binary = `.tools/bench-${process.pid}.test`;
  run("go", ["test", "-c", EXACT, "-o", binary, goPackage]);
  try {
    return await use((name) => {
      const pattern = name.replace(/[^/]+/g, "^$&$$");
      const words = run(binary, ["-test.run=^$", `-test.bench=${pattern}`, "-test.benchtime=1x"]).split(/\s+/);
      return (unit) => {
        if (!words.includes(unit)) throw new Error(`${name} gave no ${unit}`);
        return Number(words[words.indexOf(unit) - 1]);
      };
    });
  } finally {
    rmSync(binary);
  }
}

export function capture(): Promise<Line[]> {
  return withBenchmarks("./cmd/steplab", async (bench) => {
    const seconds = (rows: number) => async (): Promise<number> => bench(`BenchmarkCapture/${rows}`)("ns/op") / 1e9;
    const times = await alternate(5, seconds(1_000_000), seconds(250_000));
    return [ratio("Read and compare a million rows ÷ a quarter as many", times, "s")];
  });
}

export function burn(): Promise<Line[]> {
  return withBenchmarks("./internal/lab", (bench) => {
    const runs = Array.from({ length: 3 }, () => bench("BenchmarkBurn"));
    const growth = { ours: runs.map((r) => r("burn-growth/frame")), theirs: runs.map((r) => r("model-growth/frame")) };
    return [ratio("A spiral's growth on real busy work ÷ in the model", growth, "times a frame")];
  });
}
