import { buildSync } from "esbuild";
import { defineConfig } from "vitest/config";
import { wasmExecPath } from "./scripts/lib/shell.ts";

const [guest] = buildSync({
  entryPoints: ["web/src/check/sandbox/guest/main.ts"],
  bundle: true,
  write: false,
}).outputFiles;

export default defineConfig({
  define: { GUEST: JSON.stringify(guest.text) },
  resolve: { alias: { "go-wasm-exec": wasmExecPath() } },
  // No test depends on the machine's speed, so this only bounds a failure.
  test: { include: ["web/unit/*.test.ts"], testTimeout: 120_000 },
});
