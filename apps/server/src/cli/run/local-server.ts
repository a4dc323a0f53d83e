import path from "node:path";
import { inspectEnv } from "@jarvis/core/env";
import { readControl } from "../control-file.ts";
import type { Destination, Trouble } from "./destination.ts";

/** Even a look at the data folder's lock takes it for a moment, so the server's process is looked for instead. */
export function findLocalServer(name: string): Destination | Trouble {
  const { DATA_DIR } = inspectEnv().env;
  const control = readControl(path.join(DATA_DIR, "server.json"));
  // A killed server's port may be another program's by now.
  if (!control?.pid || !isAlive(control.pid))
    return { message: `No server is running on ${DATA_DIR}.`, lasting: false };
  const url = new URL(`http://127.0.0.1:${control.port}/ping/named`);
  url.searchParams.set("name", name);
  return { url, headers: { "x-agent-key": control.token } };
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
