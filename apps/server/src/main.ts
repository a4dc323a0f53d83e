import { loadEnv, StartupError } from "@jarvis/core";
import { nextPages } from "./pages.ts";
import { startServer } from "./server.ts";

try {
  const server = await startServer(loadEnv(), nextPages({ dev: process.argv.includes("--dev") }));
  console.log(`Jarvis Bridge is running at ${server.url}`);
  if (server.setUpUrl) console.log(`Open this one-time link to set it up:\n\n  ${server.setUpUrl}\n`);

  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // Ctrl-C arrives twice under npm: from the terminal, and passed on.
    process.on(signal, () => (stopping ??= server.close().finally(() => process.exit())));
  }
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
