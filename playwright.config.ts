import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "web/tests",
  outputDir: process.env.STEPLAB_RESULTS ?? "test-results",
  reporter: "list",
  forbidOnly: true,
  // Software rendering takes every core that there is, but most tests wait or use one thread.
  workers: 2,
  // Tests wait for states, never for a time, so these only bound a failure.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    viewport: { width: 1100, height: 760 },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // Few pages live long enough to gain from optimised wasm, which takes a core to compile.
      args: ["--enable-unsafe-swiftshader", "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"],
    },
  },
});
