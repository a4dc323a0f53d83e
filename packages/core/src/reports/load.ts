import { type Post, type Report, sql } from "@jarvis/db";
import { z } from "zod";
import { indexPosts } from "../board/search/post-index.ts";
import type { Reader } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { select } from "../sql.ts";
import { language } from "../text/language.ts";
import type { Write } from "../write.ts";
import { figures, period, type Period, unasked } from "./shapes.ts";
import { markdownOf, titleOf, type Written } from "./text.ts";

export const REPORT_TYPE = "report";

const storedReport = z.object({
  postId: z.string(),
  period,
  figures,
  language,
  narrative: z.string().nullable(),
  jobKey: z.string().nullable(),
  unasked: unasked.nullable(),
});
export type StoredReport = z.output<typeof storedReport>;

export function toReport(row: Report): StoredReport {
  return storedReport.parse(row);
}

export async function findReport(r: Reader, postId: string): Promise<StoredReport | null> {
  const row = await r.db.report.findUnique({ where: { postId } });
  return row && toReport(row);
}

export async function loadReport(r: Reader, postId: string): Promise<StoredReport> {
  const report = await findReport(r, postId);
  if (!report) throw new Refusal("report_not_found");
  return report;
}

export interface Found {
  postId: string;
  partial: boolean;
}

/** The period's report, made here or by Jarvis Board. */
export async function findByPeriod(r: Reader, { kind, firstDay }: Period): Promise<Found | null> {
  const own = await r.db.report.findUnique({ where: { kind_firstDay: { kind, firstDay } } });
  if (own) return { postId: own.postId, partial: period.parse(own.period).partial };
  const imported = await select(
    r,
    z.object({ id: z.string(), title: z.string(), createdAt: z.string() }),
    sql`SELECT p.id, p.title, p.createdAt FROM Post p CROSS JOIN ImportedRow i ON i."table" = 'posts' AND i.key = p.id
      WHERE p.type = ${REPORT_TYPE} AND lower(p.tags ->> 0) = ${kind}`,
  );
  // Its title names its first day, or its month. Without that, Jarvis Board goes by the date of the post.
  const found = imported.find(({ title, createdAt }) => {
    const [, month, day = "-01"] = /(\d{4}-\d\d)(-\d\d)?/.exec(title) ?? [];
    return (month ? month + day : createdAt.slice(0, 10)) === firstDay;
  });
  return found ? { postId: found.id, partial: false } : null;
}

/** A post that the owner has reworded keeps the owner's words. */
export async function rewritePost(w: Write, postId: string, report: Written): Promise<Post> {
  const before = await w.db.post.findUniqueOrThrow({ where: { id: postId } });
  if (before.editedAt) return before;
  const data = { title: titleOf(report), content: markdownOf(report), updatedAt: w.now };
  const post = await w.db.post.update({ where: { id: postId }, data });
  await indexPosts(w, [post]);
  return post;
}
