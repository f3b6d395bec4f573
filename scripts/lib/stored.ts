import { readFileSync } from "node:fs";
import type { Status } from "../../web/src/element/api";
import { run } from "./shell";

export interface StoredLink {
  steps: number;
  hashes: string[];
  query: string;
}

/** Reads the links that every release must open. */
export function storedLinks(): StoredLink[] {
  return readFileSync("internal/core/lab/testdata/stored.txt", "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [steps, hashes = "", , query = ""] = line.split(" ");
      return { steps: Number(steps), hashes: hashes.split(","), query };
    });
}

/** Returns each lane's hash after so many steps, by a build of the command and whatever has to run it. */
export function commandHashes([program = "", ...before]: string[], query: string, steps: number): string[] {
  const flags = [...new URLSearchParams(query)].filter(([key]) => key).map(([key, value]) => `--${key}=${value}`);
  const report: Status = JSON.parse(run(program, [...before, "run", ...flags, `--steps=${steps}`, "--json"]));
  return report.lanes.map((lane) => lane.hash);
}
