import { UploadState } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { troubledJob, troubledJobs } from "../jobs/troubled.ts";
import { isAdvising, lastRun, readLastRun } from "./advice/run.ts";
import { business, readBusiness, SUBJECT } from "./business.ts";
import { kind } from "./reading/choices.ts";
import { uploadRef, uploadSubject } from "./undo.ts";

export const advisorView = z.object({
  business: business.nullable(),
  /** Newest first. */
  uploads: z.array(
    uploadRef.extend({
      ...{ name: z.string(), kind, state: z.enum(UploadState), sample: z.boolean(), createdAt: z.string() },
      ...{ entries: z.int(), stored: z.int(), added: z.int(), updated: z.int(), badRows: z.int() },
    }),
  ),
  advising: z.boolean(),
  lastRun: lastRun.omit({ key: true }).nullable(),
  troubledJobs: z.array(troubledJob),
});

export async function readAdvisor(r: Reader): Promise<z.output<typeof advisorView>> {
  const uploads = await r.db.upload.findMany({
    where: { state: { not: "undone" } },
    orderBy: { seq: "desc" },
  });
  const unfinished = uploads.filter(({ state }) => state !== "counted").map(({ seq }) => uploadSubject(seq));
  return advisorView.parse({
    uploads,
    business: await readBusiness(r),
    advising: await isAdvising(r),
    lastRun: await readLastRun(r),
    troubledJobs: await troubledJobs(r, { subject: { in: [SUBJECT, ...unfinished] }, dismissed: false }),
  });
}
