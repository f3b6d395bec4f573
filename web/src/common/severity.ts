import type { Severity } from "./generated";
import * as words from "./words";

export function severityName(severity: Severity): string {
  return { note: words.severity.note, poor: words.severity.poor, broken: words.severity.broken }[severity];
}
