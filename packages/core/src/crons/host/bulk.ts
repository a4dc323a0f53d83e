// Old runs go in by the thousand, without events. Prisma's `createMany` takes several times as long.
import { raw, sql } from "@jarvis/db";
import { iso } from "../../clock.ts";
import { execute, selectNumbers } from "../../sql.ts";
import type { Write } from "../../write.ts";
import type { HostRun } from "./run.ts";

const COLUMNS = ["status", "cause", "message", "exitCode", "durationMs", "endedAt", "at", "attempts"];
const NAMES = raw(COLUMNS.join());
const VALUES = raw(COLUMNS.map((_, index) => `item.value ->> ${index + 1}`).join());

/** A key, and then `COLUMNS`. */
function rowOf(key: unknown, run: HostRun): unknown[] {
  const [at, attempts] = [iso(run.at), Math.min(run.starts, 1)];
  return run.endedAt === null
    ? [key, run.status, null, "", null, null, null, at, attempts]
    : [key, run.status, run.cause, run.message, run.exitCode, run.durationMs, iso(run.endedAt), at, attempts];
}

export async function updateRuns(w: Write, runs: HostRun[]): Promise<void> {
  if (runs.length === 0) return;
  const json = JSON.stringify(runs.map((run) => rowOf(run.rowId, run)));
  await execute(
    w,
    sql`UPDATE CronRun SET (${NAMES}) = (${VALUES})
    FROM json_each(${json}) item WHERE CronRun.id = item.value ->> 0`,
  );
}

/** It gives each run its `rowId`. */
export async function insertRuns(
  w: Write,
  runs: HostRun[],
  cronIdOf: (run: HostRun) => string | undefined,
): Promise<void> {
  if (runs.length === 0) return;
  const json = JSON.stringify(runs.map((run) => rowOf(cronIdOf(run), run)));
  await execute(
    w,
    sql`INSERT INTO CronRun ("trigger", cronId, startedAt, ${NAMES})
    SELECT 'host', item.value ->> 0, iif(item.value ->> 8, item.value ->> 7, NULL), ${VALUES}
    FROM json_each(${json}) item ORDER BY item.key`,
  );
  // The rows of one statement are numbered in order, with no gap.
  const [last = 0] = await selectNumbers(w, sql`SELECT last_insert_rowid() AS n`);
  for (const [index, run] of runs.entries()) run.rowId = last - runs.length + 1 + index;
}
