// Why a run failed: from code at once, and from a model a moment later.
import type { Cron, CronRun, Diagnosis } from "@jarvis/db";
import { z } from "zod";
import type { Context, Reader } from "../../context.ts";
import { askAnew, progressOf } from "../../jobs/asked.ts";
import { problem } from "../../jobs/trouble.ts";
import { idInput } from "../../limits.ts";
import { hasModel } from "../../models/connections.ts";
import { Refusal } from "../../refusal.ts";
import { write } from "../../write.ts";
import { cronSubject, loadCron, loadRun, runRef } from "../load.ts";
import { mayAskForDiagnosis } from "../rates.ts";
import { FAILURES } from "../runs.ts";
import { advice, adviceJob } from "./advice.ts";
import { gatherEvidence, withoutCredentials } from "./evidence.ts";
import { findFaults, finding } from "./findings.ts";

/** A run, or a job for its latest failure. */
export const diagnoseInput = z
  .object({ runId: runRef.shape.runId.optional(), id: idInput.optional() })
  .refine(({ runId, id }) => (runId === undefined) !== (id === undefined), "must name either a run or a job");

async function failureOf(
  r: Reader,
  { runId, id = "" }: z.output<typeof diagnoseInput>,
): Promise<CronRun & { cron: Cron }> {
  const run = runId
    ? await loadRun(r, runId)
    : await r.db.cronRun.findFirst({
        where: { status: { in: FAILURES }, cronId: (await loadCron(r, id)).id },
        orderBy: { id: "desc" },
        include: { cron: true },
      });
  if (!run || !FAILURES.includes(run.status)) throw new Refusal("nothing_failed");
  return run;
}

/** A run's advice is paid for once. Past the limit on model calls, the findings of code are still given. */
export async function diagnose(
  ctx: Context,
  input: z.output<typeof diagnoseInput>,
): Promise<z.output<typeof runRef>> {
  const { cron, ...run } = await failureOf(ctx, input);
  const evidence = await gatherEvidence(ctx, cron, run);
  const [where, subject, about] = [{ runId: run.id }, cronSubject(cron.id), { title: cron.name }];
  return write(ctx, async (w) => {
    await loadRun(w, run.id);
    const before = await w.db.diagnosis.findUnique({ where });
    // A late ping or log line can give a run another ending, and with it other evidence.
    const known = before && before.createdAt >= (run.endedAt ?? "") ? before : null;
    if (before && !known) await w.db.diagnosis.delete({ where });
    const fresh = { ...where, evidence, createdAt: w.now, taskId: before?.taskId, postId: before?.postId };
    const stored = known ?? (await w.db.diagnosis.create({ data: fresh }));
    const { model } = await modelState(w, stored);
    if (model !== "pending" && model !== "done" && (await hasModel(w)) && (await mayAskForDiagnosis(w))) {
      const jobKey = await askAnew(w, stored, adviceJob, { subject, payload: where });
      await w.db.diagnosis.update({ where, data: { jobKey } });
      w.emit("cron.diagnosis_asked", subject, about);
    } else if (!known) {
      w.emit("cron.diagnosed", subject, about);
    }
    return where;
  });
}

export const diagnosisView = z.object({
  runId: z.int(),
  cronId: z.string(),
  findings: z.array(finding),
  evidence: z.string(),
  /** `none`: no model was asked. `limited`: none could be, for now. */
  model: z.enum(["none", "pending", "done", "failed", "limited"]),
  /** Why the model's call waits or has failed. */
  problem,
  advice: advice.nullable(),
  taskId: z.string().nullable(),
  postId: z.string().nullable(),
});
export type DiagnosisView = z.output<typeof diagnosisView>;

/** Null until the run has been diagnosed. */
export async function readDiagnosis(
  r: Reader,
  { runId }: z.output<typeof runRef>,
): Promise<DiagnosisView | null> {
  const run = await loadRun(r, runId);
  const stored = await r.db.diagnosis.findUnique({ where: { runId } });
  if (!stored) return null;
  const select = { id: true };
  return {
    ...{ runId, cronId: run.cronId, evidence: stored.evidence },
    findings: findFaults({ ...run, message: withoutCredentials(r, run.message) }, stored.evidence),
    ...(await modelState(r, stored)),
    advice: advice.nullable().parse(stored.advice),
    taskId: (await r.db.devTask.findUnique({ where: { id: stored.taskId ?? "" }, select }))?.id ?? null,
    postId: (await r.db.post.findUnique({ where: { id: stored.postId ?? "" }, select }))?.id ?? null,
  };
}

async function modelState(
  r: Reader,
  { advice, jobKey }: Diagnosis,
): Promise<Pick<DiagnosisView, "model" | "problem">> {
  if (advice) return { model: "done", problem: null };
  const progress = await progressOf(r, { jobKey });
  if (progress) return { model: progress.state, problem: progress.problem };
  return { model: (await hasModel(r)) && !(await mayAskForDiagnosis(r)) ? "limited" : "none", problem: null };
}
