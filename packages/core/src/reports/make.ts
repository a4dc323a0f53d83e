// Makes a period's report, once. The figures are gathered first, and one write then decides whether they are stored.
import type { Post } from "@jarvis/db";
import { z } from "zod";
import { insertPost } from "../board/create-post.ts";
import type { PostInput } from "../board/load-post.ts";
import { DAY } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { isUnder } from "../events/rate.ts";
import { postSubject } from "../events/types.ts";
import { hasModel } from "../models/connections.ts";
import { Refusal } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import { type Write, write } from "../write.ts";
import { gather } from "./gather.ts";
import { findByPeriod, type Found, loadReport, REPORT_TYPE, rewritePost } from "./load.ts";
import { cancelNarrative, enqueueNarrative, isNarratedWithin } from "./narrative.ts";
import { dayAt, firstDayOf, periodOf, shifted } from "./period.ts";
import { readLanguage } from "./preferences.ts";
import { type Figures, type Period, reportKind, type Unasked } from "./shapes.ts";
import { markdownOf, summaryOf, titleOf } from "./text.ts";

/** Past these, in 24 hours and whoever asked, a key gets no narrative, and then no report. */
const FOR_KEYS = { narratives: 10, reports: 100 };
const NARRATIVE_WAIT_MS = 25_000;

export const reportDay = z.iso
  .date("must be a date such as 2027-03-01")
  .refine((day) => day >= "2000" && day < "3000", "must be in a year from 2000 to 2999");

export const makeReportInput = z.object({
  kind: reportKind,
  /** Any day of a calendar period. By default, of the last that has ended. */
  day: reportDay.optional(),
  /** In place of `day`, for a period that begins on a day of its own. */
  dates: z.object({ firstDay: reportDay, lastDay: reportDay }).optional(),
  /** Holds the answer for up to 25 s, for the narrative. The report is stored before that. */
  wait: z.boolean().optional(),
});

export const madeReport = z.object({
  postId: z.string(),
  /** Null if the period had its report already. */
  counts: z.object({ done: z.int(), failed: z.int(), inProgress: z.int(), issues: z.int() }).nullable(),
  /** Its narrative came while the call waited. */
  narrated: z.boolean(),
});
type Made = z.output<typeof madeReport>;

/** A partial report gives way to the whole period's, in the same post. */
export async function makeReport(
  ctx: Context,
  { kind, day, dates, wait }: z.output<typeof makeReportInput>,
): Promise<Made> {
  const [{ timeZone }, now] = [await readSettings(ctx), ctx.clock.now()];
  const firstDay = day ? firstDayOf(kind, day) : shifted(kind, firstDayOf(kind, dayAt(now, timeZone)), -1);
  const made = await makeOnce(ctx, periodOf({ kind, firstDay, ...dates }, timeZone, now));
  const narrated =
    Boolean(wait && made.counts) && (await isNarratedWithin(ctx, made.postId, NARRATIVE_WAIT_MS));
  return { ...made, narrated };
}

async function makeOnce(ctx: Context, period: Period): Promise<Omit<Made, "narrated">> {
  const look = async (r: Reader): Promise<(Found & { stands: boolean }) | null> => {
    const found = await findByPeriod(r, period);
    const stands = found !== null && (period.partial || !found.partial);
    if (!stands && r.actor.kind === "key" && !(await isUnder(r, ["report.made"], FOR_KEYS.reports, DAY)))
      throw new Refusal("too_many_reports");
    return found && { ...found, stands };
  };
  const known = await look(ctx);
  // Through a write all the same, so that a retry with an Idempotency-Key gets its first answer.
  if (known?.stands) return write(ctx, () => Promise.resolve({ postId: known.postId, counts: null }));

  const figures = await gather(ctx, period);
  return write(ctx, async (w) => {
    const found = await look(w);
    if (found?.stands) return { postId: found.postId, counts: null };
    const { id } = await store(w, period, figures, found);
    const { tasksDone, tasksFailed, inProgress, issues } = figures;
    return {
      postId: id,
      counts: { done: tasksDone.total ?? 0, failed: tasksFailed.total ?? 0, inProgress, issues },
    };
  });
}

/** Counts a report's period again, as far as it has come: for a partial report, or once a source is mended. */
export async function recountReport(ctx: Context, { postId }: PostInput): Promise<void> {
  const { period: earlier } = await loadReport(ctx, postId);
  const period = periodOf(earlier, earlier.timeZone, ctx.clock.now());
  const figures = await gather(ctx, period);
  await write(ctx, async (w) => {
    const { until, partial } = (await loadReport(w, postId)).period;
    if (until <= period.until) await store(w, period, figures, { postId, partial });
  });
}

async function store(w: Write, period: Period, figures: Figures, earlier: Found | null): Promise<Post> {
  const report = { period, figures, language: await readLanguage(w), narrative: null };
  if (earlier) await cancelNarrative(w, earlier.postId);
  const post = earlier
    ? await rewritePost(w, earlier.postId, report)
    : await insertPost(w, {
        ...{ title: titleOf(report), content: markdownOf(report), type: REPORT_TYPE, tags: [period.kind] },
        ...{ priority: "medium", author: "jarvis", authorName: "Jarvis" },
      });
  const data = { ...report, jobKey: null, unasked: await reasonNotToAsk(w, figures) };
  const create = { ...data, postId: post.id, kind: period.kind, firstDay: period.firstDay };
  await w.db.report.upsert({ where: { postId: post.id }, create, update: data });
  const [subject, title] = [postSubject(post.id), titleOf(report)];
  // Channels hear of a report when it is first made and when it becomes whole.
  if (earlier?.partial === period.partial) w.emit("report.recounted", subject, { title });
  else w.emit("report.made", subject, { title, summary: summaryOf(report) });
  if (!data.unasked) await enqueueNarrative(w, post);
  return post;
}

async function reasonNotToAsk(r: Reader, figures: Figures): Promise<Unasked | null> {
  if (!(await hasModel(r))) return "no_model";
  if (r.actor.kind === "key")
    return (await isUnder(r, ["report.narrative_asked"], FOR_KEYS.narratives, DAY)) ? null : "allowance";
  const { done, failed, decided, checked, failingJobs, issues } = figures;
  const isQuiet =
    issues === 0 && [done, failed, decided, checked, failingJobs].every(({ length }) => length === 0);
  // An idle company makes no model call.
  return r.actor.kind === "system" && isQuiet ? "quiet" : null;
}
