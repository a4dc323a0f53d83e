// Jobs as the tower shows them. Nothing here says what a job runs: that is `definition.ts`, for the owner alone.
import { type Cron, CronKind, join, type Prisma, type RunStatus, type Sql, sql } from "@jarvis/db";
import { z } from "zod";
import { team } from "../agents/persona.ts";
import { DAY, iso } from "../clock.ts";
import type { Reader } from "../context.ts";
import { among, readRows, select } from "../sql.ts";
import { type cronRef, loadCron } from "./load.ts";
import { FAILURES, runView, type RunView, toRunView } from "./runs.ts";
import { isSample } from "./sample.ts";
import { scheduleInWords, wording } from "./schedule/schedule.ts";
import { nextSlot } from "./schedule/slots.ts";
import { specOf } from "./spec.ts";

const RECENT = 20;
const RETIRED_MS = 7 * DAY;
/** In the order of the list. */
const STATES = ["failing", "running", "ok", "new", "paused"] as const;

const recentRun = runView.pick({ id: true, status: true, at: true, durationMs: true, message: true });

export const cronView = z.object({
  id: z.string(),
  kind: z.enum(CronKind),
  name: z.string(),
  description: z.string(),
  team: team.nullable(),
  schedule: z.string().nullable(),
  words: wording.nullable(),
  timeZone: z.string(),
  /** For a watched job without a schedule. */
  everySec: z.int().nullable(),
  /** For a host's job. */
  host: z
    .object({
      listed: z.boolean(),
      priority: z.string().nullable(),
      hasPrompt: z.boolean(),
      hasScript: z.boolean(),
      eventTrigger: z.string().nullable(),
      scheduleFault: z.string().nullable(),
    })
    .nullable(),
  dependsOn: z.array(z.string()),
  paused: z.boolean(),
  /** An invented job of the sample company. */
  sample: z.boolean(),
  state: z.enum(STATES),
  /** Also while it is failing or paused. */
  running: z.boolean(),
  /** For a watched job it is in the past while the ping is late. */
  nextAt: z.string().nullable(),
  failures: z.int(),
  failingSince: z.string().nullable(),
  lastRun: runView.nullable(),
  lastFailure: runView.nullable(),
  /** Newest first. */
  recent: z.array(recentRun),
  /** The last 24 hours. Skipped and cancelled runs count as neither. */
  day: z.object({ succeeded: z.int(), failed: z.int() }),
});
export const cronList = z.compile(cronView.array());
export type CronView = z.output<typeof cronView>;

/** Failing jobs first. */
export async function listCrons(r: Reader, where?: Prisma.CronWhereInput): Promise<CronView[]> {
  const views = await toViews(r, await (where ? r.db.cron.findMany({ where }) : readRows(r, "Cron")));
  return views.sort(
    (a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || a.name.localeCompare(b.name),
  );
}

export async function getCron(r: Reader, { id }: z.output<typeof cronRef>): Promise<CronView> {
  return cronView.parse((await toViews(r, [await loadCron(r, id)]))[0]);
}

export const failingCron = cronView.pick({
  id: true,
  name: true,
  failures: true,
  failingSince: true,
  lastFailure: true,
});

/** One for each job, however often it has failed. */
export async function failingCrons(r: Reader, take: number): Promise<z.output<typeof failingCron>[]> {
  const where = { failures: { gt: 0 }, paused: false, dismissed: false };
  const views = await toViews(
    r,
    await r.db.cron.findMany({ where, orderBy: { failingSince: "desc" }, take }),
  );
  return views.filter(({ failures }) => failures > 0);
}

async function toViews(r: Reader, crons: Cron[]): Promise<CronView[]> {
  if (crons.length === 0) return [];
  const histories = await readHistories(r, crons);
  const shown = [...histories.values()].flatMap(({ recent, lastFailureId }) => [
    recent[0]?.id,
    lastFailureId,
  ]);
  const rows = await readRows(r, "CronRun", sql`WHERE id IN ${among(shown.flatMap((id) => id ?? []))}`);
  const runs = new Map<unknown, RunView>(rows.map((run) => [run.id, toRunView(run)]));

  return crons.map((cron) => {
    const {
      recent = [],
      day = { succeeded: 0, failed: 0 },
      running = 0,
      lastFailureId,
    } = histories.get(cron.id) ?? {};
    const { id, kind, name, description, schedule, timeZone, paused } = cron;
    const spec = specOf(cron);
    const lastFailure = runs.get(lastFailureId) ?? null;
    // A task that has left the host will never recover, and its last failure is only history.
    const isRetired =
      spec.kind === "host" && !spec.listed && (lastFailure?.at ?? "") < iso(r.clock.now() - RETIRED_MS);
    const { failures, failingSince } = isRetired ? { failures: 0, failingSince: null } : cron;
    return {
      id,
      kind,
      name,
      description,
      schedule,
      timeZone,
      paused,
      failures,
      failingSince,
      sample: isSample(cron),
      team: cron.team as CronView["team"],
      words: schedule ? scheduleInWords(schedule) : null,
      everySec: spec.kind === "ping" ? spec.everySec : null,
      host: spec.kind === "host" ? spec : null,
      dependsOn: "dependsOn" in spec ? spec.dependsOn : [],
      state: stateOf({ paused, failures }, running > 0, recent.length > 0),
      running: running > 0,
      nextAt: nextOf(r, cron),
      lastRun: runs.get(recent[0]?.id) ?? null,
      lastFailure,
      recent,
      day,
    };
  });
}

const historyRow = z.object({
  id: z.string(),
  recent: z.string(),
  succeeded: z.int(),
  failed: z.int(),
  running: z.int(),
  lastFailureId: z.int().nullable(),
});

type History = Pick<z.output<typeof historyRow>, "running" | "lastFailureId"> &
  Pick<CronView, "recent" | "day">;
type PackedRun = [id: number, status: RunStatus, at: string, durationMs: number | null, message: string];

async function readHistories(r: Reader, crons: Cron[]): Promise<Map<string, History>> {
  const runsThat = (statuses: RunStatus[]): Sql =>
    sql`FROM CronRun INDEXED BY CronRun_status_cronId_at_idx WHERE status IN (${join(statuses)}) AND cronId = c.id`;
  const since = iso(r.clock.now() - DAY);
  const rows = await select(
    r,
    historyRow,
    sql`SELECT c.id,
        (SELECT json_group_array(json_array(id, status, at, durationMs, message)) FROM (
          SELECT id, status, at, durationMs, message FROM CronRun WHERE cronId = c.id
          ORDER BY at DESC, id DESC LIMIT ${RECENT})) AS recent,
        (SELECT count(*) ${runsThat(["success"])} AND at > ${since}) AS succeeded,
        (SELECT count(*) ${runsThat(FAILURES)} AND at > ${since}) AS failed,
        (SELECT count(*) ${runsThat(["running"])}) AS running,
        iif(c.failures > 0, (SELECT max(id) ${runsThat(FAILURES)}), NULL) AS lastFailureId
      FROM Cron c WHERE c.id IN ${among(crons.map(({ id }) => id))}`,
  );
  const unpack = ([id, status, at, durationMs, message]: PackedRun): CronView["recent"][number] => ({
    id,
    status,
    at,
    durationMs,
    message,
  });
  return new Map(
    rows.map(({ id, recent, succeeded, failed, running, lastFailureId }) => [
      id,
      {
        recent: (JSON.parse(recent) as PackedRun[]).map(unpack),
        day: { succeeded, failed },
        running,
        lastFailureId,
      },
    ]),
  );
}

function stateOf(
  { paused, failures }: Pick<Cron, "paused" | "failures">,
  running: boolean,
  hasRun: boolean,
): CronView["state"] {
  if (paused) return "paused";
  if (failures > 0) return "failing";
  return running ? "running" : hasRun ? "ok" : "new";
}

function nextOf(r: Reader, cron: Cron): string | null {
  const { kind, schedule, timeZone, paused, nextAt } = cron;
  if (kind !== "host" && !isSample(cron)) return nextAt;
  const next = schedule && !paused ? nextSlot({ schedule, timeZone }, r.clock.now()) : null;
  return next === null ? null : iso(next);
}
