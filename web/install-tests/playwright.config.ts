// The tests of `make test-install`. They pack, cross-compile, build from nothing or download, which is too slow for `make test`.

import { resolve } from "node:path";
import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config";

export default defineConfig({
  ...usual,
  testDir: ".",
  workers: 1,
  outputDir: resolve(usual.outputDir),
  timeout: 1_200_000,
});
