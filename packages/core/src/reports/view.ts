// Reports as the owner reads them.
import { z } from "zod";
import type { PostInput } from "../board/load-post.ts";
import type { Reader } from "../context.ts";
import { pageInput, pageOf, toPage } from "../page.ts";
import { findReport, REPORT_TYPE, toReport } from "./load.ts";
import { instantOn } from "./period.ts";
import { figures, period, reportKind, unasked } from "./shapes.ts";
import { unfoundedNumbers } from "./text.ts";

export const reportView = z.object({
  period,
  figures,
  narrative: z.string().nullable(),
  /** Numbers in the narrative that are not among the figures, even after its one repair. */
  unfounded: z.array(z.string()),
  /** The job that is to write the narrative. If it waits or has failed, it is among the post's `troubledJobs`. */
  jobKey: z.string().nullable(),
  unasked: unasked.nullable(),
  /** The period's last day has passed. */
  isOver: z.boolean(),
});

/** Null for a post that has no figures: any other post, or a report that was imported or that a script posted. */
export async function getReport(
  r: Reader,
  { postId }: PostInput,
): Promise<z.output<typeof reportView> | null> {
  const report = await findReport(r, postId);
  if (!report) return null;
  const { lastDay, timeZone } = report.period;
  const isOver = r.clock.now() >= instantOn(lastDay, timeZone, "24:00");
  return { ...report, unfounded: unfoundedNumbers(report), isOver };
}

export const listReportsInput = pageInput.extend({ kind: reportKind.optional() });

export const reportPage = pageOf(
  z.object({
    id: z.string(),
    title: z.string(),
    createdAt: z.string(),
    report: z
      .object({
        narrative: z.string().nullable(),
        figures: figures.pick({ tasksDone: true, decisions: true, runsFailed: true, modelUsd: true }),
      })
      .nullable(),
  }),
);

/** Every post of type `report`, newest first. */
export async function listReports(
  r: Reader,
  { kind, cursor, limit }: z.output<typeof listReportsInput>,
): Promise<z.output<typeof reportPage>> {
  const rows = await r.db.post.findMany({
    where: { type: REPORT_TYPE, seq: { lt: cursor ?? undefined }, tagIndex: kind && { some: { tag: kind } } },
    select: { seq: true, id: true, title: true, createdAt: true, report: true },
    orderBy: { seq: "desc" },
    take: limit + 1,
  });
  const { items, nextCursor } = toPage(rows, limit, ({ seq }) => seq);
  return {
    items: items.map(({ report, ...post }) => ({ ...post, report: report && toReport(report) })),
    nextCursor,
  };
}
