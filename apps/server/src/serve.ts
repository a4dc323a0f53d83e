import { setFlagsFromString } from "node:v8";
import { loadEnv } from "@jarvis/core";
import { openControl } from "./cli/control.ts";
import { type Pages, type RunningServer, startServer } from "./server.ts";

/** Runs the server as this process's job: the `jarvis` command can reach it, and a signal stops it. */
export async function serve(pages: Pages): Promise<RunningServer> {
  // Under load V8 would let garbage reach four times what is in use.
  setFlagsFromString("--heap-growing-percent=20");
  const server = await startServer(loadEnv(), pages);
  const closeControl = await openControl(server.runtime.ctx, server.url);
  const stop = async (): Promise<void> => {
    closeControl();
    await server.close();
  };
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // Ctrl-C arrives twice under npm: from the terminal, and passed on.
    process.on(signal, () => void (stopping ??= stop().finally(() => process.exit())));
  }
  return server;
}
