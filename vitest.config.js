import { defineConfig } from "vitest/config";

export default defineConfig({
  // The web app's tsconfig leaves JSX to Next, so its component tests need it compiled here.
  oxc: { jsx: { runtime: "automatic" } },
  test: {
    include: ["{apps,packages,tooling}/**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "**/.next/**"],
    testTimeout: 60_000,
  },
});
