// What `jarvis doctor` finds of a Jarvis host.
import type { Env } from "../config/env.ts";
import { findHost } from "../crons/host/folder.ts";
import { faultOf, readTaskFiles } from "../crons/host/task-list.ts";
import { note, ok, problem, type Verdict } from "./check.ts";

/** Nothing, for someone who has no host and has named none. */
export async function checkHost(env: Env): Promise<Verdict | []> {
  const { folder, found } = await findHost(env);
  if (!found) return env.BOT_HOME ? note(`BOT_HOME is ${folder}, where there is no folder.`) : [];
  const fault = faultOf(await readTaskFiles(folder));
  return fault ? problem(`${fault.file} in ${folder}: ${fault.message}`) : ok(folder);
}
