// A resolution that was written elsewhere takes the place of the synthesizer's.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Context } from "../../context.ts";
import { cancelJobs } from "../../jobs/queue.ts";
import { LIMITS, requiredText } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { rescoreAndReview } from "../../scoring/tiers.ts";
import { replaceTasks } from "../../tasks/propose.ts";
import { type Write, write } from "../../write.ts";
import { addComment } from "../add-comment.ts";
import { advance } from "../debate/advance.ts";
import { addConclusion, closeRound, enterInLog } from "../debate/close.ts";
import { draftJob } from "../debate/jobs.ts";
import { latestRound, loadRound, type Round } from "../debate/load.ts";
import { scheduleDeadline } from "../debate/open.ts";
import { type TaskDraft, taskDraftList } from "../debate/shapes.ts";
import { postInput } from "../load-post.ts";
import { indexPosts } from "../search/post-index.ts";
import { parseConsensus } from "./parse.ts";

export const postConsensusInput = postInput.extend({ markdown: requiredText(LIMITS.postContent) });

/** Its tasks await approval at once. The discussion runs on until its window ends. */
export function postConsensus(
  ctx: Context,
  { postId, markdown }: z.output<typeof postConsensusInput>,
): Promise<void> {
  const { summary, tasks } = parseConsensus(markdown);
  return write(ctx, async (w) => {
    if (tasks.length > LIMITS.checkboxes) throw new Refusal("too_many_tasks");
    const round = await latestRound(w, postId);
    const before = round.resolution;
    await w.db.debate.update({ where: { id: round.id }, data: { consensusAskedAt: null } });
    if (before?.consensus === markdown && isDeepStrictEqual(before.tasks, tasks)) return;
    if (before?.outcome) throw new Refusal("outcome_recorded");

    await adopt(w, round, { markdown, summary, tasks });
    // A draft's tasks were never made.
    const made = before?.finalAt || before?.consensus ? taskDraftList.parse(before.tasks) : [];
    await replaceTasks(w, { postId, source: "board_consensus" }, made, tasks);
    if (round.stage === "closed") await addConclusion(w, round, markdown);
    else await skipDrafting(w, round);
  });
}

/** For a comment that is a resolution: it ends the round, and makes no tasks. */
export async function concludeWith(w: Write, debateId: string, markdown: string): Promise<void> {
  const round = await loadRound(w, debateId);
  if (await givesWayToComment(w, round))
    await adopt(w, round, { markdown, summary: parseConsensus(markdown).summary, tasks: [] });
  if (round.stage !== "closed") await closeRound(w, await loadRound(w, debateId));
}

/** A draft of the board's own does, and so does an earlier such comment, which this one corrects. */
async function givesWayToComment(w: Write, { id, resolution }: Round): Promise<boolean> {
  if (!resolution?.consensus) return !resolution?.finalAt;
  if (resolution.outcome || taskDraftList.parse(resolution.tasks).length > 0) return false;
  return (
    (await w.db.comment.count({
      where: { debateId: id, kind: "conclusion", content: resolution.consensus },
    })) > 0
  );
}

/** What was final stays in the thread, and no longer as its resolution. */
async function retire(w: Write, { id: debateId, post }: Round, content: string): Promise<void> {
  const { count } = await w.db.comment.updateMany({
    where: { debateId, kind: "conclusion", content },
    data: { kind: "comment" },
  });
  if (count === 0)
    await addComment(w, post, { debateId, kind: "comment", content, author: "jarvis", authorName: "Jarvis" });
  // As a comment it earns its author the point for taking part.
  else await rescoreAndReview(w, post.id);
}

async function adopt(
  w: Write,
  round: Round,
  { markdown, summary, tasks }: { markdown: string; summary: string; tasks: TaskDraft[] },
): Promise<void> {
  const data = {
    ...{ consensus: markdown, summary, tasks, readUpTo: round.revision, draftedAt: w.now },
    ...{ verdict: null, choice: null, reasons: [], openPoints: [] },
    ...{ expectedOutcome: null, checkOn: null, askOn: null },
  };
  const before = round.resolution;
  if (before?.finalAt && before.consensus && before.consensus !== markdown)
    await retire(w, round, before.consensus);
  await w.db.resolution.upsert({
    where: { debateId: round.id },
    create: { ...data, debateId: round.id },
    update: data,
  });
  w.emit("debate.consensus_posted", round.subject, { title: round.post.title });
  if (round.stage !== "closed") return;
  if (!before?.finalAt) await enterInLog(w, round, null);
  await indexPosts(w, [round.post]);
}

/** A panel that is still speaking goes on, and the state machine then passes over the draft. */
async function skipDrafting(w: Write, round: Round): Promise<void> {
  await cancelJobs(w, round.subject, { kind: draftJob.name });
  if (round.stage === "waiting") await scheduleDeadline(w, round, round.closesAt);
  if (round.stage === "waiting" || round.stage === "drafting")
    await w.db.debate.update({ where: { id: round.id }, data: { stage: "drafted" } });
  await advance(w, round.id);
}
