import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests/page",
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: process.env.CI ? 2 : 1,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    // Tests of offline use turn it on.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
});
