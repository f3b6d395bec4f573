// The rows that come from Go's own benchmarks, run natively.

import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { alternate, type Line, ratio } from "./bench-table";
import { EXACT, run } from "./shell";

/** Runs a benchmark once, and returns a reader of its figures by unit. */
type Bench = (name: string, threads?: number) => (unit: string) => number;

async function withBenchmarks<T>(goPackage: string, use: (bench: Bench) => Promise<T> | T): Promise<T> {
  const binary = `.tools/bench-${process.pid}.test`;
  run("go", ["test", "-c", EXACT, "-o", binary, goPackage]);
  try {
    return await use((name, threads = cpus().length) => {
      const pattern = name.replace(/[^/]+/g, "^$&$$");
      const words = run(binary, [
        "-test.run=^$",
        `-test.bench=${pattern}`,
        "-test.benchtime=1x",
        `-test.cpu=${threads}`,
      ]).split(/\s+/);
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
    const seconds = (rows: number, threads?: number) => async (): Promise<number> =>
      bench(`BenchmarkCapture/${rows}`, threads)("ns/op") / 1e9;
    const sizes = await alternate(3, seconds(1_000_000), seconds(250_000));
    const threads = await alternate(3, seconds(1_000_000, 1), seconds(1_000_000));
    return [
      ratio("Read and compare a million rows ÷ a quarter as many", sizes, "s"),
      ratio("A million on one thread, as in the page ÷ on every core", threads, "s"),
    ];
  });
}

export function burn(): Promise<Line[]> {
  return withBenchmarks("./internal/core/lab", (bench) => {
    const runs = Array.from({ length: 3 }, () => bench("BenchmarkBurn"));
    const growth = { ours: runs.map((r) => r("burn-growth/frame")), theirs: runs.map((r) => r("model-growth/frame")) };
    return [ratio("A spiral's growth on real busy work ÷ in the model", growth, "times a frame")];
  });
}
