// For tests only: the `jarvis` command with a stand-in for the pages.
import { randomUUID } from "node:crypto";
import { renameSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const inServer = (file: string): string => fileURLToPath(new URL(`../../${file}`, import.meta.url));

/**
 * Bundled, because it then starts in a fifth of the time. It lies as deep as the real bundle, where the same
 * packages and migrations are found.
 */
export const JARVIS = inServer("node_modules/.jarvis-for-tests.mjs");
// Test files run side by side, so each builds under a name of its own.
const built = `${JARVIS}.${randomUUID()}`;
await build({
  ...{ entryPoints: [inServer("src/testing/main.ts")], outfile: built },
  ...{ bundle: true, platform: "node", format: "esm", external: ["@node-rs/argon2", "better-sqlite3"] },
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
});
renameSync(built, JARVIS);
