import { defineConfig } from "@playwright/test";

import { LEAN_CHROMIUM, PHONE } from "./support/environment.js";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than the cores that the suite is timed on, since a test often waits for a frame or for the worker.
  workers: 3,
  reporter: "list",
  // Limits for a hung test on a busy machine. Nothing here measures time.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { ...PHONE, locale: "en-GB", launchOptions: LEAN_CHROMIUM, actionTimeout: 20_000, screenshot: "only-on-failure" },
});
