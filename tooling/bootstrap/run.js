import { buildClient } from "./package.js";
import { ensureBuilt, ensureInstalled, fail, pnpm } from "./workspace.js";

const [name = "", ...args] = process.argv.slice(2);

/** @type {Record<string, () => void>} */
const tasks = {
  dev: () =>
    pnpm("exec", "tsx", "watch", "--clear-screen=false", "apps/server/src/main.ts", "start", "--dev"),
  build: ensureBuilt,
  "build:client": buildClient,
  test: () => pnpm("exec", "vitest", "run", ...args),
  "test:browser": () => {
    ensureBuilt();
    pnpm("--dir", "tooling/browser-tests", "exec", "playwright", "test", ...args);
  },
  "test:install": () => pnpm("exec", "vitest", "run", "--root", "tooling/install-check", ...args),
  bench: () => {
    ensureBuilt();
    pnpm("exec", "tsx", "tooling/bench/src/main.ts", ...args);
  },
  soak: () => pnpm("exec", "tsx", "tooling/soak/src/main.ts", ...args),
  lint: () => pnpm("exec", "eslint", "--max-warnings=0", ...args),
  knip: () => pnpm("exec", "knip", "--no-progress", ...args),
  format: () => pnpm("exec", "prettier", "--write", "--log-level=warn", "."),
  "format:check": () => pnpm("exec", "prettier", "--check", "."),
  typecheck: () => {
    pnpm("exec", "tsc", "--project", ".");
    pnpm("exec", "tsc", "--project", "apps/web");
  },
  "db:check": () => pnpm("exec", "tsx", "packages/db/scripts/migration.ts", "check"),
  "db:migration": () => pnpm("exec", "tsx", "packages/db/scripts/migration.ts", "write", ...args),
  "db:fixture": () => pnpm("exec", "tsx", "packages/api/src/testing/save-fixture.ts"),
  pnpm: () => pnpm(...args),
};

const task = tasks[name] ?? fail(`Unknown task "${name}". Tasks: ${Object.keys(tasks).join(", ")}.`);
// pnpm itself must work when the lockfile is out of date: it is what brings it up to date.
if (name !== "pnpm") ensureInstalled();
task();
