import type { Database } from "../database.ts";

/** At rest, each piece of work is finished, or waits for the owner in plain view. */
export function stuck({ db }: { db: Database }): string[] {
  return [
    `SELECT format('The job %s is %s: %s', key, state, reason) FROM Job
     WHERE state = 'running' OR (state = 'pending' AND reason IS NOT NULL)`,
    `SELECT format('The debate %s stands at %s', id, stage) FROM Debate
     WHERE stage != 'closed' AND (stage != 'drafted' OR concluding)
       AND NOT EXISTS (SELECT 1 FROM Job WHERE subject = 'post:' || postId AND state = 'failed')`,
    `SELECT format('The build %s is %s at %s: %s', id, state, step, detail) FROM Build
     WHERE state NOT IN ('merged', 'failed', 'parked')`,
    `SELECT format('The task %s has no build', id) FROM DevTask WHERE status = 'approved'`,
    `SELECT format('The run %d is %s', id, status) FROM CronRun WHERE status IN ('waiting', 'running')`,
    `SELECT format('The model call %d is still reserved', id) FROM ModelCall WHERE state = 'reserved'`,
  ].flatMap((sql) => db.column(sql));
}

/** Once the owner has retried, concluded and merged, nothing is left. */
export function unfinished({ db }: { db: Database }): string[] {
  return [
    `SELECT format('The job %s failed: %s', key, detail) FROM Job WHERE state = 'failed'`,
    `SELECT format('The debate %s is not closed', id) FROM Debate WHERE stage != 'closed'`,
    `SELECT format('The task %s is %s', id, status) FROM DevTask WHERE projectId IS NOT NULL AND status != 'done'`,
  ].flatMap((sql) => db.column(sql));
}

/** No kill may fail a build, although a retry would hide that. The soak's own agents fail at times. */
export function brokenBuilds({ db }: { db: Database }): string[] {
  return db.column(`SELECT format('The build %s failed at %s, for %s: %s', id, step, reason, detail) FROM Build
    WHERE state = 'failed' AND (reason != 'agent_failed' OR taskId NOT IN (SELECT id FROM DevTask WHERE detail LIKE '%mended%'))`);
}
