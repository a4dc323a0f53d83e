// What a ping does to its job's runs.
import type { Cron, CronRun } from "@jarvis/db";
import { DAY, later } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { lastWords, type OutputPiece } from "../../process/output.ts";
import { type Write, write } from "../../write.ts";
import { loadCron } from "../load.ts";
import { advanceRuns } from "../local/queue.ts";
import { announce, type Ending, recordEnd, recordStart, recordWhole } from "../record.ts";
import { addOutput, holdOutput, readBody, takeHeldOutput } from "./body.ts";
import { answerSlots, isDue } from "./expect.ts";
import { expectEnd, giveUp, openRuns, stopExpectingEnd } from "./unfinished.ts";
import { watchSpecOf } from "./watched.ts";

/** A script that only ever sends starts must not pile up open runs. */
const MAX_OPEN = 100;
/** Within this, a run id that has ended is a retry or a start that was overtaken. Later it is a script's reuse of it. */
const REPEAT_MS = 45_000;

export interface Ping {
  id: string;
  /** A number is an exit code. */
  signal: "start" | "success" | "fail" | "log" | number;
  /** Pairs a start with its end. */
  rid: string | null;
  body: Buffer;
}

/** A paused job's ping is recorded, and the job stays paused. */
export async function recordPing(ctx: Context, { id, signal, rid, body }: Ping): Promise<void> {
  // Before the transaction, which everything else waits for.
  const output = readBody(ctx, await loadCron(ctx, id), body);
  await write(ctx, async (w) => {
    const cron = await loadCron(w, id);
    if (signal === "log") return log(w, cron, rid, output);
    if (signal === "start") return start(w, cron, rid, output);
    return end(w, cron, rid, output, endingOf(signal, output));
  });
}

function endingOf(signal: "success" | "fail" | number, output: OutputPiece[]): Ending {
  const exitCode = typeof signal === "number" ? signal : null;
  const cause = signal === "fail" ? "reported" : exitCode ? "exit" : null;
  return {
    status: cause ? "failed" : "success",
    cause,
    exitCode,
    message: lastWords(output, cause !== null),
  };
}

/** The latest run with this run id, unless it is long over. Without an id, the latest that is open. */
async function runFor(w: Write, cron: Cron, pingRunId: string | null): Promise<CronRun | null> {
  const open = await w.db.cronRun.findFirst({
    where: { status: "running", cronId: cron.id, pingRunId },
    orderBy: { id: "desc" },
  });
  if (open || pingRunId === null) return open;
  const since = later(w.now, -watchSpecOf(cron).graceSec * 1000 - 7 * DAY);
  return w.db.cronRun.findFirst({
    where: { cronId: cron.id, pingRunId, at: { gt: since } },
    orderBy: { at: "desc" },
  });
}

function latestRun(w: Write, { id }: Cron): Promise<CronRun | null> {
  return w.db.cronRun.findFirst({ where: { cronId: id }, orderBy: [{ at: "desc" }, { id: "desc" }] });
}

function hasJustEnded(w: Write, run: CronRun | null): boolean {
  return !!run?.endedAt && run.cause !== "unfinished" && run.endedAt > later(w.now, -REPEAT_MS);
}

async function start(w: Write, cron: Cron, rid: string | null, output: OutputPiece[]): Promise<void> {
  const same = rid === null ? null : await runFor(w, cron, rid);
  if (same?.status === "running" || hasJustEnded(w, same)) return;
  for (const oldest of (await openRuns(w, cron)).slice(MAX_OPEN - 1)) await giveUp(w, cron, oldest);
  const slot = await answerSlots(w, cron);
  const run = await recordStart(w, cron, { trigger: "ping", slot, pingRunId: rid });
  await addOutput(w, run, [...(await takeHeldOutput(w, cron)), ...output]);
  await expectEnd(w, cron, run);
}

async function end(
  w: Write,
  cron: Cron,
  rid: string | null,
  output: OutputPiece[],
  ending: Ending,
): Promise<void> {
  const run = (await runFor(w, cron, rid)) ?? (rid === null ? await overdueRun(w, cron) : null);
  if (hasJustEnded(w, run)) return;
  if (run && (run.status === "running" || run.cause === "unfinished")) {
    await stopExpectingEnd(w, run);
    await addOutput(w, await recordEnd(w, cron, run, ending), output);
    if (run.cause === "unfinished" && ending.cause) await countOnce(w, cron);
    // A period is counted from the last ping of any kind. A slot was answered by the start.
    if (!cron.schedule) await answerSlots(w, cron);
  } else {
    const fields = { trigger: "ping", slot: await answerSlots(w, cron), pingRunId: rid } as const;
    const whole = await recordWhole(w, cron, fields, ending);
    await addOutput(w, whole, [...(await takeHeldOutput(w, cron)), ...output]);
  }
  await advanceRuns(w, ending.status === "success" ? [cron.id] : []);
}

/** The run that a late end without a run id belongs to. Once another is due, the end is taken for that one's. */
async function overdueRun(w: Write, cron: Cron): Promise<CronRun | null> {
  const latest = await latestRun(w, cron);
  return latest?.cause === "unfinished" && latest.pingRunId === null && !isDue(w, cron) ? latest : null;
}

/** The run was already counted as a failure when it was given up. */
async function countOnce(w: Write, { id }: Cron): Promise<void> {
  await w.db.cron.updateMany({ where: { id, failures: { gt: 1 } }, data: { failures: { decrement: 1 } } });
}

async function log(w: Write, cron: Cron, rid: string | null, output: OutputPiece[]): Promise<void> {
  if (output.length === 0) return;
  const run = (await runFor(w, cron, rid)) ?? (await openRuns(w, cron))[0] ?? (await latestRun(w, cron));
  if (!run) return holdOutput(w, cron, output);
  const note: OutputPiece[] = run.endedAt ? [{ stream: "note", text: `Logged at ${w.now}` }] : [];
  await addOutput(w, run, [...note, ...output]);
  announce(w, "cron_run.logged", cron, run);
}
