// What `jarvis doctor` checks outside the data folder.
import { once } from "node:events";
import { createServer } from "node:net";
import { type Env, ok, problem, type Verdict } from "@jarvis/core";
import { findControl } from "./control.ts";
import { release } from "./release.ts";

export function checkNode(version: string): Verdict {
  return version.localeCompare(release.oldestNode, "en", { numeric: true }) >= 0
    ? ok(version)
    : problem(`This is Node ${version}, and Jarvis Bridge needs ${release.oldestNode} or later.`);
}

export async function checkPort({ HOST, PORT, DATA_DIR }: Env): Promise<Verdict> {
  const running = findControl(DATA_DIR);
  if (running) return ok(`Jarvis Bridge is serving ${running.url}`);
  const probe = createServer();
  try {
    await once(probe.listen(PORT, HOST), "listening");
    return ok(`${PORT} is free on ${HOST}.`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return problem(
      code === "EADDRINUSE"
        ? `Another program has port ${PORT} on ${HOST}. Stop it, or set another PORT.`
        : `Nothing can listen there: ${message}. Check HOST and PORT.`,
    );
  } finally {
    probe.close();
  }
}
