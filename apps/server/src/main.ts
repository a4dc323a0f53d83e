#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { isRunCall, runWrapped } from "./cli/run/run.ts";

const args = process.argv.slice(2);
// A wrapped command does not wait for the rest to load, and runs even if the rest cannot.
if (isRunCall(args)) {
  await runWrapped(args);
} else {
  const { run } = await import("./cli/program.ts");
  const { checkWebBuild } = await import("./cli/web-app.ts");
  const { nextPages } = await import("./pages.ts");
  await run(args, {
    pages: nextPages,
    // The same path from src/ and from dist/.
    check: () => checkWebBuild(fileURLToPath(new URL("../../web", import.meta.url))),
  });
}
