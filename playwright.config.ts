import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/chromium.ts";

export default defineConfig({
  globalSetup: "./tests/browser/servers.ts",
  outputDir: "build/playwright",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, locale: "en-US", viewport: { width: 1366, height: 768 } },
  projects: [
    { name: "web", testDir: "web/tests" },
    { name: "extension", testDir: "extension/tests" },
  ],
});
