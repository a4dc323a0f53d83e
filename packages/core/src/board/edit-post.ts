import { isDeepStrictEqual } from "node:util";
import type { Post } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { scoredOn } from "../scoring/points.ts";
import { reviewTiers } from "../scoring/tiers.ts";
import { type Write, write } from "../write.ts";
import { draftChecklistResolution } from "./checklist/review.ts";
import { createPostInput } from "./create-post.ts";
import { loadRound } from "./debate/load.ts";
import { noteRevision } from "./debate/revision.ts";
import { loadPost, type PostInput, postInput } from "./load-post.ts";
import { indexPosts, unindexPost } from "./search/post-index.ts";
import { unshare } from "./sharing.ts";

const { title, content, priority, tags, asProposal } = createPostInput.shape;

/** Only the fields that are given change. The type stays, because it set the window and the panel. */
export const editPostInput = postInput
  .extend(
    z.object({ title, content, priority: priority.unwrap(), tags: tags.unwrap(), asProposal }).partial()
      .shape,
  )
  .extend({
    /** As it was when the post was read. The call is refused if its words have been edited since. */
    editedAt: idInput.nullable().optional(),
  });

export function editPost(
  ctx: Context,
  { postId, editedAt, ...fields }: z.output<typeof editPostInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const before = await loadPost(w, postId);
    if (editedAt !== undefined && editedAt !== before.editedAt) throw new Refusal("post_changed");
    const differs = (field: keyof typeof fields): boolean =>
      fields[field] !== undefined && !isDeepStrictEqual(fields[field], before[field]);
    const reworded = (["title", "content", "asProposal"] as const).some(differs);
    if (!reworded && !differs("priority") && !differs("tags")) return;

    const post = await w.db.post.update({
      where: { id: postId },
      data: { ...fields, updatedAt: w.now, ...(reworded && { editedAt: w.now }) },
    });
    await indexPosts(w, [post]);
    w.emit("post.edited", postSubject(postId), { title: post.title });
    const round = reworded ? await noteRevision(w, postId) : null;
    // It costs nothing, so the tasks on the page follow the checkboxes at once.
    if (round?.mode === "checklist") await draftChecklistResolution(w, await loadRound(w, round.id));
  });
}

/** With its rounds, comments, votes and outcomes, and the scores that they earned. Its tasks stay. */
export function deletePost(ctx: Context, { postId }: PostInput): Promise<void> {
  return write(ctx, async (w) => {
    const post = await w.db.post.findUnique({
      where: { id: postId },
      include: { debates: { include: { seats: true } } },
    });
    if (!post) return;
    const scored = await scoredOn(w, postId);
    await removePost(w, post);
    if (post.status !== "resolved") w.emit("debate.abandoned", postSubject(postId), { title: post.title });
    w.emit("post.deleted", postSubject(postId), { title: post.title });
    const seated = post.debates.flatMap(({ seats }) => seats.map(({ agentId }) => agentId));
    await reviewTiers(w, [...scored, ...seated]);
  });
}

export async function removePost(w: Write, post: Post): Promise<void> {
  await unshare(w, post);
  await cancelJobs(w, postSubject(post.id));
  await unindexPost(w, post);
  await w.db.post.deleteMany({ where: { id: post.id } });
}
