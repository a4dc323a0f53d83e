import { defineConfig } from "vitest/config";

export default defineConfig({
  // An install from git builds the web app, and may compile SQLite more than once.
  test: { include: ["*.spec.js"], reporters: ["verbose"], testTimeout: 20 * 60_000, hookTimeout: 120_000 },
});
