import type { Comment } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { cancelJobs } from "../jobs/queue.ts";
import { idInput } from "../limits.ts";
import { noteComment } from "../memory/notes.ts";
import { Refusal } from "../refusal.ts";
import { rescoreAndReview } from "../scoring/tiers.ts";
import { type Write, write } from "../write.ts";
import { commentInput, refuseOwnersLength, replyKey } from "./comment.ts";
import { noteRevision } from "./debate/revision.ts";
import { loadComment } from "./load-post.ts";
import { indexComments, unindexComment } from "./search/post-index.ts";
import { removeSummary } from "./summary.ts";

export const commentRef = z.object({ commentId: idInput });
export const editCommentInput = commentRef.extend({ content: commentInput.shape.content });

/** Nobody puts words in another's mouth, so the owner edits only their own. */
export function editComment(
  ctx: Context,
  { commentId, content }: z.output<typeof editCommentInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const { post, ...before } = await loadComment(w, commentId);
    if (before.author !== "owner") throw new Refusal("not_your_comment");
    refuseOwnersLength(content);
    if (content === before.content) return;
    const edited = await w.db.comment.update({
      where: { id: commentId },
      data: { content, editedAt: w.now },
    });
    await indexComments(w, [{ ...edited, post }]);
    await noteComment(w, edited, before.content);
    w.emit("post.comment_edited", postSubject(post.id), { title: post.title, commentId });
    await noteRevision(w, post.id);
  });
}

/** With its votes, reactions and summary. The replies to it stay. */
export function deleteComment(ctx: Context, { commentId }: z.output<typeof commentRef>): Promise<void> {
  return write(ctx, async (w) => {
    const { post, ...comment } = await loadComment(w, commentId);
    if (!["comment", "reply", "conclusion"].includes(comment.kind)) throw new Refusal("part_of_record");
    await cancelJobs(w, postSubject(post.id), { key: replyKey(commentId) });
    await w.db.vote.deleteMany({ where: { commentId } });
    await w.db.reaction.deleteMany({ where: { postId: post.id, target: commentId } });
    await removeSummary(w, post.id, commentId);
    await unindexComment(w, post, comment);
    await w.db.comment.update({ where: { id: commentId }, data: { content: "", deletedAt: w.now } });
    await noteComment(w, { ...comment, content: "" }, comment.content);
    await prune(w, comment);
    w.emit("post.comment_deleted", postSubject(post.id), { title: post.title, commentId });
    await rescoreAndReview(w, post.id);
    await noteRevision(w, post.id);
  });
}

/** Removes the emptied comment if nothing hangs from it, and then those above it that only it was keeping. */
async function prune(w: Write, from: Comment): Promise<void> {
  for (let id: string | null = from.id; id;) {
    const emptied: Comment | null = await w.db.comment.findUnique({
      where: { id, deletedAt: { not: null }, replies: { none: {} } },
    });
    if (!emptied) return;
    await w.db.comment.delete({ where: { id } });
    id = emptied.parentId;
  }
}
