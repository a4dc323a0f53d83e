// A model's words on a report that is already stored. They go into the post, so it is shown only what keys may read.
import type { Post } from "@jarvis/db";
import { z } from "zod";
import { loadPost, type PostInput } from "../board/load-post.ts";
import type { Context, Reader } from "../context.ts";
import { followEvents } from "../events/follow.ts";
import { postSubject } from "../events/types.ts";
import { askAnew, progressOf } from "../jobs/asked.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { textInput } from "../limits.ts";
import { hasModel } from "../models/connections.ts";
import { askForObject } from "../models/gateway.ts";
import { Refusal } from "../refusal.ts";
import { clip } from "../text/clip.ts";
import { LANGUAGE_NAMES } from "../text/language.ts";
import { type Write, write } from "../write.ts";
import { findReport, loadReport, rewritePost, type StoredReport } from "./load.ts";
import { briefOf, unfoundedNumbers } from "./text.ts";

const MAX_NARRATIVE = 3000;

const narrativeJob: JobKind<{ postId: string }> = {
  name: "report.narrative",
  payload: z.object({ postId: z.string() }),
};

const reply = z.object({ narrative: textInput(10 * MAX_NARRATIVE).min(1) });

export function cancelNarrative(w: Write, postId: string): Promise<void> {
  return cancelJobs(w, postSubject(postId), { kind: narrativeJob.name });
}

export async function enqueueNarrative(w: Write, { id: postId, title }: Post): Promise<void> {
  const subject = postSubject(postId);
  const jobKey = await askAnew(w, { jobKey: null }, narrativeJob, { subject, payload: { postId } });
  await w.db.report.update({ where: { postId }, data: { jobKey, unasked: null } });
  w.emit("report.narrative_asked", subject, { title });
}

/** For a report that no model was asked about. Asking again changes nothing. */
export function narrateReport(ctx: Context, { postId }: PostInput): Promise<void> {
  return write(ctx, async (w) => {
    if (!(await loadReport(w, postId)).unasked) return;
    if (!(await hasModel(w))) throw new Refusal("no_model");
    await enqueueNarrative(w, await loadPost(w, postId));
  });
}

export const narrativeHandler: JobHandler = handleJob(narrativeJob, {
  async run(ctx, { postId }, run) {
    const wanted = async (r: Reader): Promise<StoredReport | null> => {
      const found = await findReport(r, postId);
      return found?.jobKey === run.key ? found : null;
    };
    const report = await wanted(ctx);
    if (!report) return;
    const answer = await askForObject(
      ctx,
      run,
      {
        purpose: "report",
        role: "fast",
        agentId: null,
        answerTokens: 600,
        prompt: {
          instructions: `You write the opening of a report for the busy owner of a one-person company, in ${LANGUAGE_NAMES[report.language]}. Use only what the report says. Copy numbers as digits, exactly as they are given, and work out no new ones: no sums, rates or percentages. Where it says that the period is partial or a figure incomplete, say so. No praise, no greeting, no markdown.`,
          quotes: [{ label: "report", text: briefOf(report) }],
          task: "Write `narrative`: three to six plain sentences on what was finished and decided, what went wrong, and what changed most from the period before.",
        },
      },
      reply,
      ({ narrative }) => {
        const unfounded = unfoundedNumbers({ ...report, narrative }).slice(0, 20);
        return unfounded.length > 0 ? `These numbers are not in the report: ${unfounded.join(", ")}.` : null;
      },
    );
    const narrative = clip(answer.narrative, MAX_NARRATIVE);
    await write(ctx, async (w) => {
      if (!(await wanted(w))) return;
      await w.db.report.update({ where: { postId }, data: { narrative, jobKey: null } });
      const { title } = await rewritePost(w, postId, { ...report, narrative });
      w.emit("report.narrated", postSubject(postId), { title });
    });
  },
});

/** Whether the report has its narrative within `ms`. It answers at once when the job has to wait, or has failed. */
export async function isNarratedWithin(ctx: Context, postId: string, ms: number): Promise<boolean> {
  const timeUp = new AbortController();
  const cancel = ctx.clock.at(ctx.clock.now() + ms, () => timeUp.abort());
  try {
    for await (const frame of followEvents(ctx, null, timeUp.signal)) {
      if (frame.kind !== "ready" && (frame.kind !== "event" || frame.event.subject !== postSubject(postId)))
        continue;
      const report = await findReport(ctx, postId);
      if (!report?.jobKey) return Boolean(report?.narrative);
      if ((await progressOf(ctx, report))?.problem) return false;
    }
    return false;
  } finally {
    cancel();
  }
}
