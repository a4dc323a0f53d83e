// For tests only.
import type { z } from "zod";
import { textOf } from "../../process/output.ts";
import type { TestCompany } from "../../testing/index.ts";
import { runNow } from "../control.ts";
import { getRun, listRuns, listRunsInput } from "../history.ts";
import type { RunView } from "../runs.ts";
import { createCron, createCronInput } from "../save.ts";

type Input = z.input<typeof createCronInput>;

/** A shell job that does nothing, unless `spec` says otherwise. */
export async function addJob(
  company: TestCompany,
  { spec, ...fields }: Partial<Omit<Input, "spec">> & { spec?: object } = {},
): Promise<string> {
  const input = { name: "Nightly export", ...fields, spec: { kind: "shell", command: "true", ...spec } };
  return (await createCron(company.owner, createCronInput.parse(input))).id;
}

/** Oldest first. */
export async function runsOf(company: TestCompany, id: string): Promise<RunView[]> {
  return (await listRuns(company.owner, listRunsInput.parse({ id, limit: 100 }))).items.reverse();
}

export async function readRun(
  company: TestCompany,
  runId: number | null,
): Promise<RunView & { text: string }> {
  const run = await getRun(company.owner, { runId: runId ?? 0 });
  return { ...run, text: textOf(run.output) };
}

export async function runToEnd(company: TestCompany, id: string): ReturnType<typeof readRun> {
  const { runId } = await runNow(company.owner, { id });
  await company.idle();
  return readRun(company, runId);
}
