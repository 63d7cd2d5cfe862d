import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/browser.ts";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  // Generous, because nothing here measures speed and CI machines vary.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 2,
  reporter: "dot",
  use: { viewport: { width: 1366, height: 650 }, launchOptions: chromiumOptions },
});
