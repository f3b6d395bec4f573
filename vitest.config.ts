import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test depends on the machine's speed, so this only bounds a failure.
  test: { include: ["web/unit/*.test.ts"], testTimeout: 120_000 },
});
