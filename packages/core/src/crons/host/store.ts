// Stores the runs that the log tells of: fresh ones as they happen, with their events, and a backlog in bulk.
import { stripVTControlCharacters } from "node:util";
import { iso } from "../../clock.ts";
import { remembering } from "../../remembering.ts";
import type { Write } from "../../write.ts";
import { cronSubject } from "../load.ts";
import { advanceRuns } from "../local/queue.ts";
import { messageOf, type Named, recordEnd, recordHealth, recordStart, recordWhole } from "../record.ts";
import { schedulePrune } from "../retention.ts";
import { noteUncounted } from "../uncounted.ts";
import { insertRuns, updateRuns } from "./bulk.ts";
import { fieldsOfStranger, insertHostJob } from "./jobs.ts";
import { appendOutput } from "./output.ts";
import type { HostRun } from "./run.ts";
import type { Survey } from "./survey.ts";
import type { Change } from "./tracker.ts";

/** What a backlog has done so far. It is told once, at its end, so that old failures raise no alarm on the way. */
export interface Backlog {
  count: number;
  health: [job: string, Parameters<typeof recordHealth>[2]][];
}

export interface Lot {
  old: Change[];
  fresh: Change[];
  /** No older runs are to come. */
  endsBacklog: boolean;
}

type Jobs = Map<string | null, Named>;

/** It updates `backlog` and the runs, which its caller saves in the same transaction. */
export async function storeRuns(w: Write, lot: Lot, backlog: Backlog, survey: Survey): Promise<void> {
  const all = [...lot.old, ...lot.fresh];
  const jobs = await jobsFor(w, all);
  const tidy = remembering((message: string) => messageOf(w, stripVTControlCharacters(message)));
  for (const { run } of all) run.message = tidy(run.message);

  const old = lot.old.map(({ run }) => run);
  await updateRuns(
    w,
    old.filter((run) => run.rowId !== null),
  );
  const unstored = old.filter((run) => run.rowId === null && jobs.has(run.job));
  const added = unstored.filter((run) => survey.keepsRun(run));
  await insertRuns(w, added, (run) => jobs.get(run.job)?.id);
  const dropped = unstored.findLast((run) => !survey.keepsRun(run));
  if (dropped) await noteUncounted(w, dropped.at + 1);
  addToBacklog(backlog, old);
  const tells = (lot.endsBacklog || lot.fresh.length > 0) && backlog.count > 0;
  if (tells) await tellOfBacklog(w, jobs, backlog);

  const succeeded: string[] = [];
  for (const { run } of lot.fresh) {
    const job = jobs.get(run.job);
    if (job && (await storeFresh(w, job, run)) === "success") succeeded.push(job.id);
  }
  for (const { run } of all) run.storedStatus = run.status;

  const kept = all.filter(({ run, output }) => output.length > 0 && survey.keepsOutput(run));
  await appendOutput(w, new Map(kept.flatMap(({ run, output }) => (run.rowId ? [[run.rowId, output]] : []))));
  for (const id of new Set(kept.flatMap(({ run }) => jobs.get(run.job)?.id ?? [])))
    w.afterCommit(() => w.live.grew(cronSubject(id)));
  if (tells || lot.fresh.length > 0) await advanceRuns(w, succeeded);
}

async function jobsFor(w: Write, changes: Change[]): Promise<Jobs> {
  const rows = await w.db.cron.findMany({
    where: { kind: "host" },
    select: { id: true, name: true, hostId: true },
  });
  const jobs: Jobs = new Map(rows.map((row) => [row.hostId, row]));
  // The end of a run does not bring back a job that the owner has deleted.
  for (const hostId of new Set(changes.flatMap(({ run }) => (run.storedStatus ? [] : run.job)))) {
    const job = jobs.get(hostId) ?? (await insertHostJob(w, hostId, fieldsOfStranger(hostId)));
    if (job) jobs.set(hostId, job);
  }
  if (jobs.size > rows.length) w.emit("cron.host_changed", "cron", {});
  return jobs;
}

/** Returns how it ended, if that is news. */
async function storeFresh(w: Write, job: Named, run: HostRun): Promise<HostRun["status"] | null> {
  const { status, cause, message, exitCode, durationMs } = run;
  const endedAt = iso(run.endedAt ?? run.at);
  const ending = status === "running" ? null : { status, cause, message, exitCode, durationMs, endedAt };
  const fields = { trigger: "host", at: iso(run.at) } as const;
  run.seenAt = w.clock.now();
  if (run.rowId === null && ending && run.starts === 0) {
    run.rowId = (await recordWhole(w, job, fields, ending)).id;
    return status;
  }
  const row =
    run.rowId === null
      ? await recordStart(w, job, fields)
      : await w.db.cronRun.findUnique({ where: { id: run.rowId } });
  if (!row) return null;
  run.rowId = row.id;
  if (!ending) return null;
  const isNews = row.status !== status;
  if (isNews) await recordEnd(w, job, row, ending);
  else await w.db.cronRun.update({ where: { id: row.id }, data: ending });
  return isNews ? status : null;
}

function addToBacklog(backlog: Backlog, runs: HostRun[]): void {
  const health = new Map(backlog.health);
  for (const { job, status, storedStatus, endedAt, at } of runs) {
    if (status === storedStatus) continue;
    if (storedStatus === null || backlog.count === 0) backlog.count++;
    const { recovered = false, failures = 0, since = "" } = health.get(job) ?? {};
    if (status === "success") health.set(job, { recovered: true, failures: 0, since });
    if (status === "failed")
      health.set(job, {
        recovered,
        failures: failures + 1,
        since: failures > 0 ? since : iso(endedAt ?? at),
      });
  }
  backlog.health = [...health];
}

async function tellOfBacklog(w: Write, jobs: Jobs, backlog: Backlog): Promise<void> {
  for (const [hostId, health] of backlog.health) {
    const job = jobs.get(hostId);
    if (job) await recordHealth(w, job, health);
  }
  w.emit("cron_run.caught_up", "cron", { count: backlog.count });
  await schedulePrune(w);
  Object.assign(backlog, { count: 0, health: [] });
}
