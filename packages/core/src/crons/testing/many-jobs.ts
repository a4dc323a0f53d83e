import { sql } from "@jarvis/db";
import { iso } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { specInput } from "../spec.ts";

/** Jobs named `job-0` and up, each of which has run every half hour. None is planned to run again. */
export async function fillJobs({ db, clock }: Context, jobs: number, runsEach: number): Promise<void> {
  const now = iso(clock.now());
  await db.cron.createMany({
    data: Array.from({ length: jobs }, (_, i) => ({
      ...{ id: `job-${i}`, name: `Job ${i}`, kind: "shell" as const, createdAt: now },
      ...{ schedule: "*/30 * * * *", timeZone: "UTC", failures: i % 10 === 0 ? 1 : 0 },
      spec: specInput.parse({ kind: "shell", command: "false" }),
    })),
  });
  await db.$executeRaw(sql`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${runsEach})
    INSERT INTO CronRun (cronId, "trigger", status, at, durationMs)
    SELECT c.id, 'schedule', iif(i % 25 = 0, 'failed', 'success'),
      strftime('%Y-%m-%dT%H:%M:%fZ', ${now}, ((i - ${runsEach}) * 30) || ' minutes'), 1000 + i % 700
    FROM Cron c CROSS JOIN n`);
}
