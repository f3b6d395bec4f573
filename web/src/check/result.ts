import type { FindingInCode, Grade, Scorecard } from "../common/generated";
import { refusalText } from "../common/sandbox/refusal";
import * as words from "../common/words";
import type { Checked, Fix } from "./checker";
import type { Hunk } from "./fix/edits";

/** What `window.steplab.check` returns. docs/check.md describes it. */
export interface Result {
  verdict: "sound" | "faulty" | "unjudged";
  headline: string;
  page: string | null;
  error: string | null;
  file: string | null;
  line: number | null;
  unit: Scorecard["unit"] | null;
  devices: (Pick<Grade, "id" | "fps" | "burst" | "health"> & { speed: number | null })[];
  findings: (Pick<FindingInCode, "id" | "severity" | "title" | "text" | "devices" | "accepted"> & {
    file: string | null;
    line: number | null;
    fix: string;
  })[];
  unjudged: string[];
}

/** Returns the part of a fix that is for one finding. What its findings share goes with the first. */
export function hunksFor({ findings, hunks }: Fix, finding: number): Hunk[] {
  return hunks.filter((hunk) => (hunk.finding ?? findings[0]) === finding);
}

export function resultOf({ card, refusal, unjudged, fixes, built }: Checked): Result {
  const fixFor = (n: number): string =>
    fixes.flatMap((fix) => hunksFor(fix, n).flatMap(({ after }) => after || [])).join("\n");
  return {
    verdict: !card || card.thin ? "unjudged" : card.health === "good" ? "sound" : "faulty",
    headline: card?.headline ?? words.checker.refused,
    page: built?.page || null,
    error: refusal ? refusalText(refusal) : null,
    file: refusal?.file || null,
    line: refusal?.line ?? null,
    unit: card?.unit ?? null,
    devices: (card?.devices ?? []).map(({ id, speed, fps, burst, health }) => ({
      id,
      speed: speed ?? null,
      fps,
      burst,
      health,
    })),
    findings: (card?.findings ?? []).map(({ id, severity, title, text, devices, accepted, file, line }, n) => ({
      ...{ id, severity, title, text, devices, accepted },
      ...{ file: file || null, line: line || null, fix: fixFor(n) },
    })),
    unjudged,
  };
}
