#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { run } from "./cli/program.ts";
import { checkWebBuild } from "./cli/web-app.ts";
import { nextPages } from "./pages.ts";

await run(process.argv.slice(2), {
  pages: nextPages,
  // The same path from src/ and from dist/.
  check: () => checkWebBuild(fileURLToPath(new URL("../../web", import.meta.url))),
});
