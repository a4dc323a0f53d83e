import { describeRun, idInput } from "@jarvis/core";
import { z } from "zod";
import type { Outputs } from "../../root.ts";
import { type Call, linkTo, tool } from "../tool.ts";
import { cursor, limit } from "./inputs.ts";

const OUTPUT = 8000;

const listJobs = tool({
  name: "list_jobs",
  title: "List jobs",
  description: "The scheduled and watched jobs, failing ones first, each with its last run.",
  access: "reader",
  input: z.object({ limit: limit.unwrap().default(20), cursor }),
  async run(call, { limit, cursor = 0 }) {
    const all = (await call.api.crons.list()).filter(({ sample }) => !sample);
    const end = cursor + limit;
    return {
      total: all.length,
      failing: all.filter(({ state }) => state === "failing").length,
      jobs: all.slice(cursor, end).map((job) => describeJob(call, job)),
      nextCursor: end < all.length ? end : null,
    };
  },
});

const readJob = tool({
  name: "read_job",
  title: "Read a job",
  description: "A job and its runs, newest first.",
  access: "reader",
  input: z.object({ id: idInput, failed_only: z.boolean().default(false), limit, cursor }),
  async run(call, { id, failed_only: failedOnly, ...page }) {
    const job = await call.api.crons.get({ id });
    const { items, nextCursor } = await call.api.crons.runs({ id, failedOnly, ...page });
    return { ...describeJob(call, job), description: job.description, runs: items.map(runLine), nextCursor };
  },
});

const readRun = tool({
  name: "read_job_run",
  title: "Read a job's run",
  description: `One run of a job, with the last ${OUTPUT} characters of its output.`,
  access: "reader",
  input: z.object({ run_id: z.int().min(1) }),
  async run({ api }, { run_id: runId }) {
    const run = await api.crons.run({ runId });
    const output = run.output?.map(({ text }) => text).join("") ?? "";
    return { ...runLine(run), output: output.length > OUTPUT ? `…${output.slice(-OUTPUT)}` : output };
  },
});

export const JOB_TOOLS = [listJobs, readJob, readRun];

function describeJob(call: Call, job: Outputs["crons"]["get"]): object {
  const { id, name, state, schedule, timeZone, nextAt, failingSince, lastRun } = job;
  return {
    ...{ id, name, state, schedule, timeZone, nextAt, failingSince },
    lastRun: lastRun && runLine(lastRun),
    url: linkTo(call, "/crons", id),
  };
}

function runLine(run: Outputs["crons"]["runs"]["items"][number]): object {
  return {
    runId: run.id,
    at: run.at,
    status: run.status,
    durationMs: run.durationMs,
    says: describeRun(run),
  };
}
