import { launchOptions } from "@jarvis/bench/browser";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.js",
  workers: 1,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    timezoneId: "Europe/London",
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions,
  },
});
