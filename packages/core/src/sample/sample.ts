// A labelled example company. Its debates are scripted, and are stored by the same code as real ones.
import type { Post } from "@jarvis/db";
import { loadAgent } from "../agents/roster.ts";
import { insertPost } from "../board/create-post.ts";
import { closeRound } from "../board/debate/close.ts";
import { loadRound } from "../board/debate/load.ts";
import { openDebate } from "../board/debate/open.ts";
import { recordVotes } from "../board/debate/rebuttal.ts";
import { storeDraft } from "../board/debate/store-draft.ts";
import { readTurns, recordTurn } from "../board/debate/turn.ts";
import { removePost } from "../board/edit-post.ts";
import { HOUR, later } from "../clock.ts";
import type { Context, Reader } from "../context.ts";
import { SAMPLE_JOB } from "../crons/sample.ts";
import { Refusal } from "../refusal.ts";
import { dateIn } from "../settings/settings.ts";
import { unindexTask } from "../tasks/search.ts";
import { type Write, write } from "../write.ts";
import { SAMPLE_COMPANY, SAMPLE_POSTS, type SampleDebate } from "./sample-data.ts";
import { insertSampleJobs, removeSampleJobs } from "./sample-jobs.ts";

export async function hasSample(r: Reader): Promise<boolean> {
  return (
    (await r.db.post.count({ where: { sample: true } })) + (await r.db.cron.count({ where: SAMPLE_JOB })) > 0
  );
}

export function loadSample(ctx: Context): Promise<void> {
  return write(ctx, async (w) => {
    if (await hasSample(w)) throw new Refusal("sample_exists");
    for (const { hoursAgo, debate, ...fields } of SAMPLE_POSTS) {
      // None of this happened, so none of it goes in the audit trail.
      const then: Write = { ...w, now: later(w.now, -hoursAgo * HOUR), emit: () => undefined };
      const post = await insertPost(then, {
        ...fields,
        author: "owner",
        authorName: "Sample owner",
        sample: true,
      });
      if (debate) await playDebate(then, post, debate);
      else await openDebate(then, post, { round: 1, mode: "checklist" });
    }
    await insertSampleJobs(w);
    w.emit("sample.loaded", "sample", {});
  });
}

export function removeSample(ctx: Context): Promise<void> {
  return write(ctx, async (w) => {
    const posts = await w.db.post.findMany({ where: { sample: true }, include: { tasks: true } });
    for (const post of posts) {
      for (const task of post.tasks) await unindexTask(w, task);
      await w.db.devTask.deleteMany({ where: { postId: post.id } });
      await removePost(w, post);
    }
    const jobs = await removeSampleJobs(w);
    if (posts.length + jobs > 0) w.emit("sample.removed", "sample", {});
  });
}

/** Closing the round cancels the jobs that opening it made, in the same transaction, so no model is called. */
async function playDebate(
  w: Write,
  post: Post,
  { panel, resolution, checkInDays }: SampleDebate,
): Promise<void> {
  const agents = await Promise.all(panel.map(({ agentId }) => loadAgent(w, agentId)));
  const { id } = await openDebate(w, post, { round: 1, mode: "model", panel: agents });
  const evidence = [{ number: 1, kind: "company", postId: null, title: "The company", text: SAMPLE_COMPANY }];
  await w.db.debate.update({ where: { id }, data: { evidence } });
  await w.db.seat.updateMany({ where: { debateId: id }, data: { rebuttal: "pending" } });
  const round = await loadRound(w, id);

  for (const { agentId, opening } of panel) await recordTurn(w, round, "opening", agentId, opening);
  const openings = new Map((await readTurns(w, id, "opening")).map((turn) => [turn.agentId, turn]));
  for (const { agentId, rebuttal, best, worst } of panel) {
    await recordTurn(w, round, "rebuttal", agentId, rebuttal);
    await recordVotes(w, round, agentId, openings.get(best), openings.get(worst));
  }
  const checkOn = await dateIn(w, checkInDays);
  await storeDraft(w, round, { ...resolution, checkOn, openPoints: [], readUpTo: 0 });
  await closeRound(w, await loadRound(w, id));
}
