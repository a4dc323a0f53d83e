// What the world outside the database saw.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { processesWith } from "@jarvis/test-kit";
import type { Check } from "./evidence.ts";

/** A run that succeeded names its start. Any other start must be that of an interrupted run. */
export const repeatedRuns: Check = ({ db, witnesses }) =>
  readdirSync(witnesses).flatMap((job) => {
    const starts = readFileSync(path.join(witnesses, job), "utf8").split("\n").slice(0, -1);
    const named = db.column("SELECT message FROM CronRun WHERE cronId = ? AND status = 'success'", job);
    const interrupted = db.count("CronRun WHERE cronId = ? AND status = 'interrupted'", job);
    const others = starts.filter((start) => !named.includes(start)).length;
    return [
      ...named.filter((start) => !starts.includes(start)).map((start) => `${job}: ${start} never started`),
      ...(others > interrupted
        ? [`${job}: ${others} other starts, for ${interrupted} interrupted runs`]
        : []),
      ...db.column(
        `SELECT format('%s: run %d is %s after %d attempts: %s', cronId, id, status, attempts, message) FROM CronRun
         WHERE cronId = ? AND (attempts > 1 OR status = 'failed')`,
        job,
      ),
    ];
  });

export const repeatedMerges: Check = ({ db, repository }) => {
  const merged = repository.git("log", "--format=%(trailers:key=Jarvis-Task,valueonly)", "main").split("\n");
  const done = db.column("SELECT id FROM DevTask WHERE projectId IS NOT NULL AND status = 'done'");
  return [...new Set([...merged, ...done])].filter(Boolean).flatMap((id) => {
    const times = merged.filter((other) => other === id).length;
    if (times !== Number(done.includes(id))) return `The task ${id} is merged ${times} times`;
    return existsSync(path.join(repository.path, `task-${id}`)) ? [] : `The work of ${id} is not on main`;
  });
};

export const untidyRepository: Check = ({ repository }) =>
  [
    repository.git("status", "--short"),
    repository.git("branch", "--list", "jarvis/*"),
    ...readdirSync(path.join(repository.path, ".git"), { recursive: true, encoding: "utf8" }).filter((name) =>
      name.endsWith(".lock"),
    ),
  ].filter(Boolean);

export const orphans: Check = ({ folders }) => folders.flatMap(processesWith);
