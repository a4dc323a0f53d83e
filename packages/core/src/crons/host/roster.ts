// Which job an id in the log stands for.
import type { Reader } from "../../context.ts";
import { specOf } from "../spec.ts";
import { taskNotes } from "./task-notes.ts";

/** A log full of made-up ids must leave room for the owner's own jobs. */
const MAX_UNLISTED = 200;
const PLAUSIBLE = /^[\p{L}\p{N}][\p{L}\p{N}._:-]*$/u;
/** The host's dev tasks, and the levels that some scripts write in the id's place. */
const NOT_A_JOB = /^(?:task_\d+(?:_|$)|(?:debug|info|warn|warning|error|fatal)$)/i;

export interface KnownJobs {
  jobs: { id: string; listed: boolean; timeoutSec: number | null }[];
  aliases: [alias: string, id: string][];
}

export async function readKnownJobs(r: Reader): Promise<KnownJobs> {
  const rows = await r.db.cron.findMany({ where: { kind: "host" }, select: { hostId: true, spec: true } });
  const jobs = rows.flatMap(({ hostId, ...row }) => {
    const spec = specOf(row);
    return hostId !== null && spec.kind === "host" ? { ...spec, id: hostId } : [];
  });
  return { jobs, aliases: (await taskNotes.read(r)).aliases };
}

export class Roster {
  private readonly names: Map<string, string>;
  private room: number;

  constructor({ jobs, aliases }: KnownJobs) {
    this.names = new Map([...jobs.map(({ id }) => [id, id] as const), ...aliases]);
    this.room = MAX_UNLISTED - jobs.filter(({ listed }) => !listed).length;
  }

  find(id: string): string | null {
    return this.names.get(id) ?? null;
  }

  /** For a line that makes a run, and so can make a job. */
  admit(id: string): string | null {
    if (!this.names.has(id) && this.room > 0 && PLAUSIBLE.test(id) && !NOT_A_JOB.test(id)) {
      this.names.set(id, id);
      this.room--;
    }
    return this.find(id);
  }
}
