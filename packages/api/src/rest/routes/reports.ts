import { reportDay, reportKind, wordInput } from "@jarvis/core";
import { z } from "zod";
import { type Route, route } from "../route.ts";
import { text } from "../rows/values.ts";

const datePart = wordInput
  .overwrite((time) => time.split(/[ t]/, 1).join())
  .pipe(reportDay)
  .describe("`2027-03-01 00:00:00`. Only the date is used, in the owner's time zone");

const made = z
  .object({
    postId: text,
    taskCount: z.int().describe("Tasks finished in the period"),
    failedCount: z.int().describe("Tasks that failed in it"),
    inProgressCount: z.int().describe("Tasks in progress now"),
    issueCount: z.int().describe("Posts of type `issue` or `risk` made in it"),
    aiGenerated: z
      .boolean()
      .describe("The post has a model's narrative. One that is late is added afterwards"),
  })
  .meta({ id: "MadeReport" });

const skipped = z
  .object({ skipped: z.literal(true), reason: text, existingId: text })
  .meta({ id: "SkippedReport" });

export const reportRoutes: Route[] = [
  route({
    call: "POST /reports/generate",
    summary: "Make a period's report",
    notes: "Once for each type and first day. It answers within 60 s, and `?secret=` is ignored.",
    access: ["agent"],
    body: z.object({
      type: wordInput.pipe(reportKind).default("daily").describe("`daily`, `weekly` or `monthly`"),
      period_start: datePart,
      period_end: datePart,
    }),
    replies: { 200: ["The report, or the one that the period already has", z.union([made, skipped])] },
    refusals: { period_not_begun: 400, period_backwards: 400, period_too_long: 400, too_many_reports: 429 },
    async handle({ api, body }) {
      const dates = { firstDay: body.period_start, lastDay: body.period_end };
      const { postId, counts, narrated } = await api.reports.make({ kind: body.type, dates, wait: true });
      if (!counts) return [200, { skipped: true, reason: "already exists", existingId: postId }];
      const {
        done: taskCount,
        failed: failedCount,
        inProgress: inProgressCount,
        issues: issueCount,
      } = counts;
      return [200, { postId, taskCount, failedCount, inProgressCount, issueCount, aiGenerated: narrated }];
    },
  }),
];
