import { defineConfig } from "@playwright/test";

import { CHROMIUM, PHONE } from "./support/environment.js";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  // Limits for a hung test on a busy machine. Nothing here measures time.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { ...PHONE, locale: "en-GB", launchOptions: CHROMIUM, actionTimeout: 20_000, screenshot: "only-on-failure" },
});
