// One attempt at a run, from the write that begins it to the write that ends it or plans the next.
import type { Cron, CronRun } from "@jarvis/db";
import { HOUR, later } from "../../clock.ts";
import { secretVariables } from "../../config/named-secrets.ts";
import type { Context } from "../../context.ts";
import { handleJob, type JobHandler, type JobRun } from "../../jobs/define.ts";
import { OutputSaver } from "../../process/output-saver.ts";
import { lastWords, Output, type OutputPiece } from "../../process/output.ts";
import { type Write, write } from "../../write.ts";
import { readOutput } from "../history.ts";
import { announce, type Ending, messageOf, recordEnd, storeOutput } from "../record.ts";
import { describeRun } from "../runs.ts";
import { type LocalSpec, localSpecOf } from "../spec.ts";
import type { Attempt, Result } from "./executor.ts";
import { formsInAddress, runHttp } from "./http.ts";
import { runPrompt } from "./prompt.ts";
import { advanceRuns, attemptJob, enqueueAttempt } from "./queue.ts";
import { runShell } from "./shell.ts";

const LONGEST_BACKOFF_MS = HOUR;

interface Begun {
  cron: Cron;
  spec: LocalSpec;
  run: CronRun;
  earlier: OutputPiece[];
}

export const attemptHandler: JobHandler = handleJob(attemptJob, {
  neverGivesUp: true,
  async run(ctx, { runId }, job) {
    // A server that is stopping leaves the run waiting, for its next start.
    const begun = await write(ctx, (w) => (job.signal.throwIfAborted(), begin(w, runId)));
    if (!begun) return;
    const { result, pieces } = await perform(ctx, begun, job);
    await write(ctx, (w) => finish(w, begun, job, result, pieces));
  },
});

/** It is marked as running before anything is started, so no crash can make it start twice. */
async function begin(w: Write, runId: number): Promise<Begun | null> {
  const found = await w.db.cronRun.findUnique({ where: { id: runId }, include: { cron: true } });
  const spec = found && localSpecOf(found.cron);
  if (!found || !spec) return null;
  const { cron } = found;
  // This attempt has run before, and its end could not be saved.
  if (found.status === "running") {
    await recordEnd(w, cron, found, { status: "interrupted", cause: "stopped" });
    await advanceRuns(w);
  }
  if (found.status !== "waiting") return null;
  const run = await w.db.cronRun.update({
    where: { id: runId },
    data: {
      ...{ status: "running", startedAt: w.now, attempts: { increment: 1 } },
      ...{ cause: null, message: "", exitCode: null, retryAt: null },
    },
  });
  announce(w, "cron_run.started", cron, run);
  return { cron, spec, run, earlier: (await readOutput(w, runId)) ?? [] };
}

async function perform(
  ctx: Context,
  { cron, spec, run, earlier }: Begun,
  job: JobRun,
): Promise<{ result: Result; pieces: OutputPiece[] }> {
  const { secrets, lost } = secretVariables(ctx, cron);
  const scrubber = ctx.scrubber.with(
    Object.values(secrets).flatMap((secret) => [
      secret,
      ...(spec.kind === "http" ? formsInAddress(secret) : []),
    ]),
  );
  const output = new Output(scrubber, earlier);
  const saver = new OutputSaver(ctx, output, async (w, pieces) => {
    if ((await w.db.cronRun.count({ where: { id: run.id } })) > 0) await storeOutput(w, run, pieces);
  });
  const timeout = new AbortController();
  const timesOutAt = Date.parse(run.startedAt ?? run.at) + spec.timeoutSec * 1000;
  const cancelTimeout = ctx.clock.at(timesOutAt, () => timeout.abort());
  const attempt: Attempt = {
    ...{ cron, secrets, timesOutAt },
    job: { ...job, signal: AbortSignal.any([job.signal, timeout.signal]) },
    print: (stream, text) => output.write(stream, text),
    note: (text) => output.note(text),
  };

  const result: Result = lost
    ? { cause: "start", message: `The secret ${lost} was sealed with another secrets.json. Enter it again.` }
    : await execute(ctx, spec, attempt).catch((error: unknown) => {
        if (timeout.signal.aborted) return { cause: "timeout", message: `${spec.timeoutSec} s` };
        return job.signal.aborted
          ? { cause: "stopped" }
          : { cause: "start", message: (error as Error).message };
      });
  cancelTimeout();
  const pieces = await saver.finish();
  const own = pieces.slice(run.attempts > 1 ? pieces.findLastIndex(isRetryNote) + 1 : 0);
  return {
    pieces,
    result: { ...result, message: scrubber.scrub(result.message ?? lastWords(own, !!result.cause)) },
  };
}

function execute(ctx: Context, spec: LocalSpec, attempt: Attempt): Promise<Result> {
  if (spec.kind === "shell") return runShell(ctx, spec, attempt);
  return spec.kind === "http" ? runHttp(ctx, spec, attempt) : runPrompt(ctx, spec, attempt);
}

async function finish(
  w: Write,
  { run, spec }: Begun,
  job: JobRun,
  result: Result,
  pieces: OutputPiece[],
): Promise<void> {
  const cron = (await w.db.cronRun.findUnique({ where: { id: run.id }, select: { cron: true } }))?.cron;
  // It has been deleted.
  if (!cron) return;
  const isCancelled = (await w.db.job.count({ where: { key: job.key, state: "running" } })) === 0;
  const { cause, message = "", exitCode = null } = result;
  // It is no attempt, and no failure. The run waits to be made again.
  if (cause === "paused" && !isCancelled) {
    const data = { status: "waiting", cause, startedAt: null, attempts: { decrement: 1 } } as const;
    announce(w, "cron_run.waiting", cron, await w.db.cronRun.update({ where: { id: run.id }, data }));
    return advanceRuns(w);
  }
  const status = !cause
    ? "success"
    : isCancelled
      ? "cancelled"
      : cause === "stopped"
        ? "interrupted"
        : "failed";
  const triesAgain =
    status === "failed" && run.attempts <= spec.retries && (!cron.paused || run.trigger === "manual");

  if (triesAgain) {
    const failure = messageOf(w, describeRun({ cause, message, exitCode }));
    await storeOutput(w, run, [
      ...pieces,
      { stream: "note", text: `Attempt ${run.attempts} failed. ${failure}` },
    ]);
    const retryAt = later(
      w.now,
      Math.min(spec.backoffSec * 1000 * 2 ** (run.attempts - 1), LONGEST_BACKOFF_MS),
    );
    const data = {
      status: "waiting",
      cause: "retry",
      message: messageOf(w, message),
      exitCode,
      retryAt,
    } as const;
    announce(w, "cron_run.waiting", cron, await w.db.cronRun.update({ where: { id: run.id }, data }));
    return enqueueAttempt(w, run, retryAt);
  }
  const ending: Ending = { status, cause: status === "cancelled" ? null : cause, message, exitCode };
  await storeOutput(w, run, pieces);
  await recordEnd(w, cron, run, ending);
  await result.commit?.(w);
  await advanceRuns(w, status === "success" ? [cron.id] : []);
}

function isRetryNote({ stream, text }: OutputPiece): boolean {
  return stream === "note" && text.startsWith("Attempt ");
}
