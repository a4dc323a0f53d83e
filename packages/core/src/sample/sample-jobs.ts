// The sample company's jobs, with an invented history that ends when it is loaded.
import { type Prisma, sql } from "@jarvis/db";
import { DAY, iso } from "../clock.ts";
import { insertCron } from "../crons/insert.ts";
import { cronSubject } from "../crons/load.ts";
import { SAMPLE_JOB } from "../crons/sample.ts";
import { slotsAfter } from "../crons/schedule/slots.ts";
import { DEFAULT_GRACE_SEC } from "../crons/watch/watched.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { readSettings } from "../settings/settings.ts";
import { slugOf } from "../text/slug.ts";
import type { Write } from "../write.ts";

interface SampleJob {
  name: string;
  description: string;
  team: "infra" | "growth" | "finance" | "record";
  schedule: string;
  days: number;
  seconds: number;
  /** `n` is a count that differs from run to run. */
  prints: (n: number) => string;
  /** Which runs failed, counting back from 0 for the latest. */
  failure?: { runs: number[]; prints: string };
}

const JOBS: SampleJob[] = [
  {
    name: "Nightly database copy",
    description: "Copies the bookings database to a folder on the same server.",
    ...{ team: "infra", schedule: "0 3 * * *", days: 20, seconds: 48 },
    prints: (n) => `Copying bookings.db\nCopied ${400 + n} MB to /var/backups/slotwise`,
    failure: {
      runs: [0, 1],
      prints:
        "Copying bookings.db\ncp: error writing '/var/backups/slotwise/bookings.db': No space left on device",
    },
  },
  {
    name: "Lesson reminders",
    description: "Emails parents about tomorrow's lessons.",
    ...{ team: "growth", schedule: "0 * * * *", days: 1.5, seconds: 6 },
    prints: (n) => `Sent ${20 + n} reminders`,
    failure: { runs: [7], prints: "The mail service answered HTTP 503 Service Unavailable" },
  },
  {
    name: "Calendar sync",
    description: "Reads the teachers' own calendars, so that no lesson is booked twice.",
    ...{ team: "infra", schedule: "0 */2 * * *", days: 2, seconds: 95 },
    prints: (n) => `Read 310 calendars, and blocked ${n} slots`,
  },
  {
    name: "Charge renewals",
    description: "Charges the subscriptions that are due today.",
    ...{ team: "finance", schedule: "30 6 * * *", days: 20, seconds: 21 },
    prints: (n) => `Charged ${6 + (n % 9)} subscriptions`,
  },
  {
    name: "Weekly summary for teachers",
    description: "Sends each teacher the week's lessons and unpaid invoices.",
    ...{ team: "record", schedule: "0 8 * * 1", days: 56, seconds: 140 },
    prints: (n) => `Sent ${280 + n} summaries`,
  },
];

/** It emits no event and plans no slot, so nothing hears of these failures or waits for a ping. */
export async function insertSampleJobs(w: Write): Promise<void> {
  const { timeZone } = await readSettings(w);
  for (const job of JOBS) {
    const { name, description, team, schedule } = job;
    const { id } = await insertCron(w, {
      ...{ id: `sample-${slugOf(name)}`, name, description, team, schedule, timeZone },
      spec: { kind: "ping", graceSec: DEFAULT_GRACE_SEC, everySec: null, source: "" },
    });
    const history = historyOf(job, timeZone, Date.parse(w.now));
    const runs = await w.db.cronRun.createManyAndReturn({
      data: history.map(({ run }) => ({ ...run, cronId: id })),
    });
    const printed = new Map(history.map(({ run, text }) => [run.at, text]));
    await w.db.runOutput.createMany({
      data: runs.map((run) => ({ runId: run.id, pieces: [{ stream: "stdout", text: printed.get(run.at) }] })),
    });
    await leaveOutOfReports(w, id);

    const failing = history.slice(history.findLastIndex(({ run }) => run.status === "success") + 1);
    const health = { failures: failing.length, failingSince: failing[0]?.run.endedAt, dismissed: true };
    await w.db.cron.update({ where: { id }, data: { ...SAMPLE_JOB, ...health } });
  }
}

export async function removeSampleJobs(w: Write): Promise<number> {
  for (const { id } of await w.db.cron.findMany({ where: SAMPLE_JOB })) await cancelJobs(w, cronSubject(id));
  return (await w.db.cron.deleteMany({ where: SAMPLE_JOB })).count;
}

/** Oldest first. */
function historyOf(
  { schedule, days, seconds, prints, failure }: SampleJob,
  timeZone: string,
  now: number,
): { run: Omit<Prisma.CronRunCreateManyInput, "cronId">; text: string }[] {
  const slots: number[] = [];
  for (const slot of slotsAfter({ schedule, timeZone }, now - days * DAY)) {
    if (slot + 2 * seconds * 1000 > now) break;
    slots.push(slot);
  }
  return slots.map((slot, i) => {
    const n = (i * i * 7 + i * 3) % 31;
    const failed = failure?.runs.includes(slots.length - 1 - i);
    const text = failure && failed ? failure.prints : prints(n);
    const durationMs = Math.round(seconds * (failed ? 400 : 850 + 10 * n));
    const at = iso(slot);
    return {
      text,
      run: {
        ...{ trigger: "ping", slot: at, at, startedAt: at, endedAt: iso(slot + durationMs), durationMs },
        ...(failed ? { status: "failed", cause: "exit", exitCode: 1 } : { status: "success", exitCode: 0 }),
        ...{ attempts: 1, message: text.split("\n").at(-1) },
      },
    };
  });
}

/** Takes back what the trigger on `CronRun` has just counted. */
async function leaveOutOfReports(w: Write, cronId: string): Promise<void> {
  const counted = sql`(minute, failedJob) IN (
    SELECT unixepoch(at) / 60, iif(status = 'success', '', cronId) FROM CronRun WHERE cronId = ${cronId})`;
  await w.db.$executeRaw(sql`UPDATE RunTotal SET runs = runs - 1 WHERE ${counted}`);
  await w.db.$executeRaw(sql`DELETE FROM RunTotal WHERE runs = 0 AND ${counted}`);
}
