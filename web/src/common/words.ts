// The page's labels. They are in Go's catalogue, and each bundle takes only the sections that it uses. A sentence
// with a measured number in it is Go's to write.

export {
  capture,
  checker,
  code,
  control,
  element,
  figure,
  lab,
  ledger,
  load,
  own,
  sandbox,
  severity,
  share,
  stall,
} from "../../../internal/core/words/en.json";

/** Puts text in the place of each {name} in a label. */
export function fill(label: string, values: Record<string, string | number | undefined>): string {
  return label.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
