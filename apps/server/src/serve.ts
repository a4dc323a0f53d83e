import { loadEnv, StartupError } from "@jarvis/core";
import { type Pages, startServer } from "./server.ts";

/** Runs the server as this process's job: says where it is, stops on a signal, and explains a failed start. */
export async function serve(pages: Pages): Promise<void> {
  try {
    const server = await startServer(loadEnv(), pages);
    let stopping: Promise<void> | undefined;
    for (const signal of ["SIGINT", "SIGTERM"]) {
      // Ctrl-C arrives twice under npm: from the terminal, and passed on.
      process.on(signal, () => void (stopping ??= server.close().finally(() => process.exit())));
    }
    const behind = server.url === server.localUrl ? "" : ` (listening on ${server.localUrl})`;
    console.log(`Jarvis Bridge is running at ${server.url}${behind}`);
    if (server.setUpUrl) console.log(`Open this one-time link to set it up:\n\n  ${server.setUpUrl}\n`);
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
