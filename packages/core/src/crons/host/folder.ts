// Where the Jarvis host keeps its files, and how to look at them without leaving its folder.
import { realpath } from "node:fs/promises";
import path from "node:path";
import { type Env, resolveFolder } from "../../config/env.ts";
import { statOf } from "../../files/read.ts";

export const TASK_FILE = "config/tasks.json";
export const EFFECTIVE_FILE = "config/effective-tasks.json";
export const CRON_LOG = "logs/cron.log";
export const RUNNER = "bin/jarvis-cron.sh";

const OLD_PLACE = "~/.jarvis";
const NEW_PLACE = "~/jarvis/runtime";

export interface Host {
  /** When none is found, the first place that was tried. */
  folder: string;
  found: boolean;
}

export async function findHost({ BOT_HOME }: Pick<Env, "BOT_HOME">): Promise<Host> {
  const first = BOT_HOME ?? resolveFolder(OLD_PLACE);
  const folders: string[] = [];
  for (const place of BOT_HOME ? [first] : [first, resolveFolder(NEW_PLACE)])
    if ((await statOf(place))?.isDirectory()) folders.push(place);
  // A script that still writes to the old place makes it again, with no task list in it.
  if (folders.length > 1)
    for (const folder of folders) if (await statOf(folder, TASK_FILE)) return { folder, found: true };
  return { folder: folders[0] ?? first, found: folders.length > 0 };
}

/** The real path, or null if there is none or a link leads out of the folder. */
export async function resolveInside(folder: string, relative: string): Promise<string | null> {
  try {
    const [root, real] = await Promise.all([realpath(folder), realpath(path.join(folder, relative))]);
    return real.startsWith(path.join(root, path.sep)) ? real : null;
  } catch {
    return null;
  }
}
