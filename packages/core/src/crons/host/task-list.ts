// Makes the host's jobs here match its two task files.
import { isDeepStrictEqual } from "node:util";
import type { Cron } from "@jarvis/db";
import { LIMITS } from "../../limits.ts";
import type { Write } from "../../write.ts";
import { specOf } from "../spec.ts";
import { EFFECTIVE_FILE, TASK_FILE } from "./folder.ts";
import { fieldsOfTask, insertHostJob, type JobFields, machineZone, UNLISTED } from "./jobs.ts";
import type { HostStatus } from "./status.ts";
import { BadTaskFile, type HostTask, readTaskFile, type TaskFile } from "./task-file.ts";
import { type TaskNotes, taskNotes } from "./task-notes.ts";

const MAX_TOLD = 20;

export interface TaskFiles {
  own: TaskFile | BadTaskFile;
  effective: TaskFile | BadTaskFile;
}

export type ListReport = Pick<HostStatus, "fault" | "leftOut">;

export async function readTaskFiles(folder: string): Promise<TaskFiles> {
  return {
    own: await readTaskFile(folder, TASK_FILE),
    effective: await readTaskFile(folder, EFFECTIVE_FILE),
  };
}

interface Merged {
  tasks: HostTask[];
  own: string[];
  /** Whether a job that is not among `tasks` may be in a file that is broken. */
  mayRemain: (id: string) => boolean;
}

/**
 * The host rebuilds effective-tasks.json only before a run, so it counts only for the plugins' tasks: those that
 * tasks.json has not had since then.
 */
function merge({ own, effective }: TaskFiles, notes: TaskNotes): Merged {
  const ownTasks = own instanceof BadTaskFile ? [] : own.tasks;
  const isWhole = !(own instanceof BadTaskFile || effective instanceof BadTaskFile);
  const isRebuilt = isWhole && (effective.modifiedAt > own.modifiedAt || effective.tasks.length === 0);
  const ids = new Set([...ownTasks.map(({ id }) => id), ...(isRebuilt ? [] : notes.own)]);
  const plugins = effective instanceof BadTaskFile ? [] : effective.tasks.filter(({ id }) => !ids.has(id));
  return {
    tasks: [...ownTasks, ...plugins],
    own: [...ids].slice(0, 2 * LIMITS.crons),
    mayRemain: (id) => (ids.has(id) ? own : effective) instanceof BadTaskFile,
  };
}

/** It writes nothing if nothing differs. Its caller emits the event. */
export async function applyTaskFiles(w: Write, files: TaskFiles): Promise<ListReport & { changed: boolean }> {
  const notes = await taskNotes.read(w);
  const { tasks, own, mayRemain } = merge(files, notes);
  const jobs = new Map(
    (await w.db.cron.findMany({ where: { kind: "host" } })).map((job) => [job.hostId, job]),
  );
  const timeZone = machineZone();
  const leftOut = files.own instanceof BadTaskFile ? [] : [...files.own.leftOut];
  let changed = false;

  let hasRoom = true;
  for (const task of tasks) {
    const job = jobs.get(task.id);
    jobs.delete(task.id);
    if (job) changed = (await update(w, job, fieldsOfTask(w, task, timeZone))) || changed;
    else if (hasRoom && (await insertHostJob(w, task.id, fieldsOfTask(w, task, timeZone)))) changed = true;
    else hasRoom = false;
  }
  if (!hasRoom) leftOut.unshift("Some tasks are left out: there can be at most 1,000 jobs.");
  for (const [hostId, job] of jobs) {
    const spec = specOf(job);
    if (spec.kind === "host" && spec.listed && !mayRemain(hostId ?? ""))
      changed = (await update(w, job, { schedule: null, spec: UNLISTED })) || changed;
  }

  const listed = new Set(tasks.map(({ id }) => id));
  const aliases = [
    ...notes.aliases.filter(([, id]) => !listed.has(id) && mayRemain(id)),
    ...tasks.flatMap(({ id, aliases }) =>
      aliases.flatMap((alias): TaskNotes["aliases"] => (alias && !listed.has(alias) ? [[alias, id]] : [])),
    ),
  ].slice(0, LIMITS.crons);
  if (!isDeepStrictEqual({ own, aliases }, notes)) await taskNotes.save(w, { own, aliases });
  return { changed, fault: faultOf(files), leftOut: leftOut.slice(0, MAX_TOLD) };
}

async function update(w: Write, job: Cron, fields: Partial<JobFields>): Promise<boolean> {
  if (isDeepStrictEqual({ ...job, ...fields }, { ...job })) return false;
  await w.db.cron.update({ where: { id: job.id }, data: { ...fields, revision: { increment: 1 } } });
  return true;
}

export function faultOf({ own, effective }: TaskFiles): HostStatus["fault"] {
  if (own instanceof BadTaskFile) return { file: TASK_FILE, message: own.message };
  return effective instanceof BadTaskFile ? { file: EFFECTIVE_FILE, message: effective.message } : null;
}
