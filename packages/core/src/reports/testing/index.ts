// For tests only.
import type { Defer } from "@jarvis/test-kit";
import type { z } from "zod";
import type { Context } from "../../context.ts";
import { updateSettings } from "../../settings/settings.ts";
import { createTask, createTaskInput } from "../../tasks/create.ts";
import { moveTask } from "../../tasks/move.ts";
import { type CompanyOptions, TestCompany } from "../../testing/index.ts";
import { makeReport, makeReportInput } from "../make.ts";
import { getReport } from "../view.ts";

/** In UTC and with no model, on Tuesday 2027-03-02 at 09:00. */
export async function startCompany(defer: Defer, options?: CompanyOptions): Promise<TestCompany> {
  const company = await TestCompany.start(defer, { providers: [], ...options });
  await updateSettings(company.owner, { timeZone: "UTC" });
  return company;
}

export function passTo(company: TestCompany, time: string): Promise<void> {
  return company.pass(Date.parse(time) - company.clock.now());
}

/** Returns the task's id. */
export async function finish(
  { owner }: TestCompany,
  title: string,
  status: "done" | "failed" = "done",
): Promise<string> {
  const { id } = await createTask(owner, createTaskInput.parse({ title, status: "in_progress" }));
  await moveTask(owner, { id, status });
  return id;
}

/** Makes a report, and reads it with its post once its jobs have run. */
export async function report(
  company: TestCompany,
  input: Partial<z.input<typeof makeReportInput>> = {},
  as: Context = company.owner,
): Promise<object> {
  const made = await makeReport(as, makeReportInput.parse({ kind: "daily", ...input }));
  return { ...made, post: await company.settled(made.postId), ...(await getReport(company.owner, made)) };
}
