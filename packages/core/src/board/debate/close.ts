import type { Resolution } from "@jarvis/db";
import { DateTime } from "luxon";
import { iso } from "../../clock.ts";
import { postSubject } from "../../events/types.ts";
import { cancelJobs, enqueue } from "../../jobs/queue.ts";
import { scoredOn } from "../../scoring/points.ts";
import { reviewTiers } from "../../scoring/tiers.ts";
import { readSettings } from "../../settings/settings.ts";
import { proposeTasks } from "../../tasks/propose.ts";
import type { Write } from "../../write.ts";
import { addComment } from "../add-comment.ts";
import { indexPosts } from "../search/post-index.ts";
import { checkBackJob, ROUND_JOBS } from "./jobs.ts";
import type { Round } from "./load.ts";
import { resolutionRecord } from "./records.ts";
import { taskDraftList } from "./shapes.ts";
import { resolutionAuthor } from "./store-draft.ts";

/** Makes the draft final and its tasks real, all in one transaction. With no draft, it only closes the post. */
export async function closeRound(w: Write, round: Round): Promise<void> {
  const { post, resolution, mode } = round;
  await stopRound(w, round);
  await w.db.post.update({
    where: { id: post.id },
    data: { status: "resolved", resolvedAt: w.now, updatedAt: w.now },
  });
  if (!resolution) return w.emit("debate.abandoned", round.subject, { title: post.title });

  await enterInLog(w, round, resolution.checkOn);
  await indexPosts(w, [post]);
  const { consensus } = resolution;
  if (!consensus) await recordResolution(w, round, resolution);
  else if (!(await w.db.comment.findFirst({ where: { debateId: round.id, kind: "conclusion" } })))
    await addConclusion(w, round, consensus);
  w.emit(
    "debate.resolved",
    round.subject,
    { title: post.title, mode: consensus ? "outside" : mode },
    "system",
  );
  // The tasks of a consensus were made when it arrived.
  if (!consensus) {
    const source = mode === "model" ? "resolution" : "checklist";
    const origin = { postId: post.id, source, proposer: resolutionAuthor(round) } as const;
    await proposeTasks(w, origin, taskDraftList.parse(resolution.tasks));
  }
  // The panel's own votes are weighed here, once they are all in.
  await reviewTiers(w, await scoredOn(w, post.id));
}

async function recordResolution(w: Write, round: Round, resolution: Resolution): Promise<void> {
  const author = resolutionAuthor(round);
  await addComment(w, round.post, {
    debateId: round.id,
    kind: "resolution",
    author,
    authorName: round.agents.get(author)?.name ?? "Checklist review, no model",
    content: resolutionRecord(round, resolution),
  });
  // The synthesizer has answered whoever asked for a consensus.
  if (resolution.verdict)
    await w.db.debate.updateMany({ where: { id: round.id }, data: { consensusAskedAt: null } });
}

/** Puts a consensus in the thread, unless it is there. */
export async function addConclusion(w: Write, { id, post }: Round, content: string): Promise<void> {
  const conclusion = { debateId: id, kind: "conclusion", content } as const;
  if (!(await w.db.comment.findFirst({ where: conclusion })))
    await addComment(w, post, { ...conclusion, author: "jarvis", authorName: "Jarvis" });
}

/** Nothing in a sample happened, so it counts for no generation and is never asked about. */
export async function enterInLog(
  w: Write,
  { id, post, generation }: Round,
  checkOn: string | null,
): Promise<void> {
  const number = await nextDecisionNumber(w);
  await w.db.resolution.update({
    where: { debateId: id },
    data: { finalAt: w.now, number, generation: post.sample ? null : generation },
  });
  if (checkOn && !post.sample) await scheduleCheckBack(w, { id, postId: post.id }, checkOn);
}

/** From the top of the index. Prisma's `_max` reads the whole table. */
export async function nextDecisionNumber(w: Write): Promise<number> {
  const last = await w.db.resolution.findFirst({
    where: { number: { gt: 0 } },
    orderBy: { number: "desc" },
    select: { number: true },
  });
  return (last?.number ?? 0) + 1;
}

export async function scheduleCheckBack(
  w: Write,
  { id, postId }: Pick<Round, "id" | "postId">,
  askOn: string,
): Promise<void> {
  await w.db.resolution.update({ where: { debateId: id }, data: { askOn } });
  const dueAt = iso(DateTime.fromISO(askOn, { zone: (await readSettings(w)).timeZone }).toMillis());
  await enqueue(w, checkBackJob, {
    key: `check-back:${id}:${dueAt}`,
    subject: postSubject(postId),
    payload: { debateId: id, askOn },
    dueAt,
  });
}

/** Ends a round where it stands. Whoever had not yet spoken is recorded as absent. */
export async function stopRound(w: Write, { id, subject }: Round): Promise<void> {
  await cancelJobs(w, subject, { kind: { in: ROUND_JOBS } });
  await w.db.seat.updateMany({ where: { debateId: id, opening: "pending" }, data: { opening: "absent" } });
  await w.db.seat.updateMany({ where: { debateId: id, rebuttal: "pending" }, data: { rebuttal: "absent" } });
  await w.db.debate.updateMany({ where: { id, research: "pending" }, data: { research: "stopped" } });
  await w.db.debate.update({ where: { id }, data: { stage: "closed", closedAt: w.now, pausedAt: null } });
}
