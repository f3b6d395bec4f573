import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** The built site that the tests and benchmarks run. */
export const SITE = process.env.STEPLAB_SITE ?? "dist/site";

/** Reads the site's file whose name starts so. */
export function siteFile(prefix: string): Buffer {
  return readFileSync(join(SITE, readdirSync(SITE).find((name) => name.startsWith(prefix)) ?? prefix));
}

/** The downloads that have a budget, gzipped. It is there to catch accidents, not to be filled. */
export function downloads(): { what: string; bytes: number; limit: number }[] {
  return [
    { what: "The element", bytes: gzipSync(siteFile("steplab.js")).length, limit: 8000 },
    { what: "The light program", bytes: siteFile("light-").length, limit: 1_500_000 },
    { what: "The full program", bytes: siteFile("full-").length, limit: 3_900_000 },
  ];
}
