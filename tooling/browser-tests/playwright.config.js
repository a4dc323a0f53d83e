import { defineConfig } from "@playwright/test";
import which from "which";

// The shell is Chromium without a browser's own interface, which takes a second to build for each test.
// With none of these on the PATH, Playwright uses the shell that it has downloaded.
const installed = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].map((name) =>
  which.sync(name, { nothrow: true }),
);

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
    launchOptions: { executablePath: installed.find(Boolean) ?? undefined, args: ["--disable-quic"] },
  },
});
