import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // The web app's tsconfig leaves JSX to Next, so its component tests need it compiled here.
  oxc: { jsx: { runtime: "automatic" } },
  // The client's manifest names its built form, for those who install it. Here it is read from source.
  resolve: {
    alias: {
      "@": fileURLToPath(new URL("apps/web", import.meta.url)),
      "@jarvis/client": fileURLToPath(new URL("packages/client/src/index.ts", import.meta.url)),
    },
  },
  test: {
    include: ["{apps,packages,tooling}/**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "**/.next/**"],
    // A company starts in the machine's time zone. A test that needs another sets it.
    env: { TZ: "UTC" },
    // By default one core is left idle, which on a machine with two doubles the time.
    maxWorkers: "100%",
    // Loading the core takes longer than most files' tests. Tests share no state, so files can share their modules.
    isolate: false,
    testTimeout: 60_000,
  },
});
