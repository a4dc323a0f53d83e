import { findAgent } from "../../agents/roster.ts";
import { cancelJobs } from "../../jobs/queue.ts";
import { proposeTasks } from "../../tasks/propose.ts";
import type { Write } from "../../write.ts";
import { addComment } from "../add-comment.ts";
import { indexResolution } from "./evidence.ts";
import { ROUND_JOBS } from "./jobs.ts";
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
  await w.db.resolution.update({ where: { debateId: round.id }, data: { finalAt: w.now } });
  await addComment(w, post, {
    debateId: round.id,
    kind: "resolution",
    author,
    authorName: findAgent(author)?.name ?? "Checklist review, no model",
    content: resolutionRecord(round, resolution),
  });
  await indexResolution(w, round, resolution.summary);
  w.emit("debate.resolved", round.subject, { title: post.title, mode }, "system");
  const source = mode === "model" ? "resolution" : "checklist";
  await proposeTasks(w, { postId: post.id, source, proposer: author }, taskDraftList.parse(resolution.tasks));
}

/** Ends a round where it stands. Whoever had not yet spoken is recorded as absent. */
export async function stopRound(w: Write, { id, subject }: Round): Promise<void> {
  await cancelJobs(w, subject, ROUND_JOBS);
  await w.db.seat.updateMany({ where: { debateId: id, opening: "pending" }, data: { opening: "absent" } });
  await w.db.seat.updateMany({ where: { debateId: id, rebuttal: "pending" }, data: { rebuttal: "absent" } });
  await w.db.debate.update({ where: { id }, data: { stage: "closed", closedAt: w.now, pausedAt: null } });
}
