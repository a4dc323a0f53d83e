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

  const author = resolutionAuthor(round);
  await enterInLog(w, round, resolution);
  await addComment(w, post, {
    debateId: round.id,
    kind: "resolution",
    author,
    authorName: round.agents.get(author)?.name ?? "Checklist review, no model",
    content: resolutionRecord(round, resolution),
  });
  await indexPosts(w, [post]);
  w.emit("debate.resolved", round.subject, { title: post.title, mode }, "system");
  const source = mode === "model" ? "resolution" : "checklist";
  await proposeTasks(w, { postId: post.id, source, proposer: author }, taskDraftList.parse(resolution.tasks));
  // The panel's own votes are weighed here, once they are all in.
  await reviewTiers(w, await scoredOn(w, post.id));
}

/** Nothing in a sample happened, so it counts for no generation and is never asked about. */
async function enterInLog(w: Write, { id, post, generation }: Round, { checkOn }: Resolution): Promise<void> {
  const { _max } = await w.db.resolution.aggregate({ _max: { number: true } });
  await w.db.resolution.update({
    where: { debateId: id },
    data: { finalAt: w.now, number: (_max.number ?? 0) + 1, generation: post.sample ? null : generation },
  });
  if (checkOn && !post.sample) await scheduleCheckBack(w, { id, postId: post.id }, checkOn);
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
  await w.db.debate.update({ where: { id }, data: { stage: "closed", closedAt: w.now, pausedAt: null } });
}
