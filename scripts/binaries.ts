// Builds the command with dist/steplab-site.zip inside it, as dist/steplab-OS-ARCH: scripts/binaries.ts OS-ARCH...

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { EXACT, run } from "./lib/shell";

const temporary = mkdtempSync(join(tmpdir(), "steplab-binaries-"));
process.on("exit", () => rmSync(temporary, { recursive: true }));

// go:embed reads only its package's folder. The overlay shows it the zip there, without a copy among the source.
const overlay = join(temporary, "overlay.json");
writeFileSync(overlay, JSON.stringify({ Replace: { "cmd/steplab/site.zip": resolve("dist/steplab-site.zip") } }));

for (const platform of process.argv.slice(2)) {
  const [, GOOS, GOARCH] = /^(\w+)-(\w+)$/.exec(platform) ?? [];
  if (!GOOS || !GOARCH) {
    console.error(`"${platform}" is not OS-ARCH, such as linux-arm64`);
    process.exit(2);
  }
  const path = `dist/steplab-${platform}${GOOS === "windows" ? ".exe" : ""}`;
  const flags = [EXACT, "-trimpath", "-ldflags=-s -w", "-tags=site", `-overlay=${overlay}`];
  // Without cgo, a Linux binary does not depend on this machine's C library.
  run("go", ["build", ...flags, "-o", path, "./cmd/steplab"], { GOOS, GOARCH, CGO_ENABLED: "0" });
  console.log(`${path}  ${(statSync(path).size / 1e6).toFixed(3)} MB`);
}
