import type { FindingInCode, Grade, Scorecard } from "../common/generated";
import { type Checked, refusalText } from "./checker";

/** What `window.steplab.check` returns. docs/check.md describes it. */
export interface Result {
  error: string | null;
  line: number | null;
  unit: Scorecard["unit"] | null;
  devices: Pick<Grade, "id" | "speed" | "fps" | "burst" | "health">[];
  findings: Pick<FindingInCode, "id" | "severity" | "title" | "text" | "devices" | "fix">[];
}

export function resultOf({ card, refusal }: Checked): Result {
  return {
    error: refusal ? [refusalText(refusal), refusal.add].filter(Boolean).join("\n") : null,
    line: refusal?.line ?? null,
    unit: card?.unit ?? null,
    devices: (card?.devices ?? []).map(({ id, speed, fps, burst, health }) => ({ id, speed, fps, burst, health })),
    findings: (card?.findings ?? []).map(({ id, severity, title, text, devices, fix }) => ({
      id,
      severity,
      title,
      text,
      devices,
      fix,
    })),
  };
}
