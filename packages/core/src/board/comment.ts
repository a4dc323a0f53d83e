import { z } from "zod";
import { findEmployed } from "../agents/roster.ts";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { enqueue } from "../jobs/queue.ts";
import { idInput, LIMITS, requiredText } from "../limits.ts";
import { noteComment } from "../memory/notes.ts";
import { hasModel } from "../models/connections.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { addComment } from "./add-comment.ts";
import { authorFields, authorFor } from "./author.ts";
import { concludeWith } from "./consensus/adopt.ts";
import { replyJob } from "./debate/jobs.ts";
import { noteRevision } from "./debate/revision.ts";
import { loadComment } from "./load-post.ts";

export const commentInput = z.object({
  postId: idInput,
  content: requiredText(LIMITS.agentComment),
  parentId: idInput.optional(),
  /** It is the resolution: it ends the round, and may follow one that has ended. */
  concludes: z.boolean().optional(),
  ...authorFields,
});

/** A comment by the owner or an outside agent. Only the owner's reply to an agent gets an answer. */
export function comment(ctx: Context, input: z.output<typeof commentInput>): Promise<{ id: string }> {
  const { postId, content, parentId, concludes } = input;
  return write(ctx, async (w) => {
    const post = await w.db.post.findUnique({
      where: { id: postId },
      select: { id: true, seq: true, title: true, debates: { orderBy: { round: "desc" }, take: 1 } },
    });
    if (!post) throw new Refusal("post_not_found");
    const parent = parentId ? await loadComment(w, parentId, postId) : null;

    const [debate] = post.debates;
    const byOwner = w.actor.kind === "owner";
    if (byOwner) {
      refuseOwnersLength(content);
    } else if (debate?.pausedAt) {
      throw new Refusal("debate_paused");
    } else if (!concludes && (debate?.concluding || debate?.stage === "closed")) {
      // Each comment now would buy another rewrite of the resolution.
      throw new Refusal("debate_not_running");
    }

    const author = await authorFor(w, input);
    const added = await addComment(w, post, {
      ...author,
      kind: concludes ? "conclusion" : "comment",
      content,
      parentId,
      debateId: debate?.id,
    });
    const { id } = added;
    await noteComment(w, added);
    if (concludes && debate) await concludeWith(w, debate.id, content);
    await noteRevision(w, postId);
    if (byOwner && parent && (await findEmployed(w, parent.author)) && (await hasModel(w))) {
      const payload = { commentId: id, agentId: parent.author };
      await enqueue(w, replyJob, { key: replyKey(id), subject: postSubject(postId), payload });
    }
    return { id };
  });
}

export function refuseOwnersLength(content: string): void {
  // In characters as people count them, where an emoji is one.
  const { length } = Array.from(content);
  if (length < LIMITS.ownerCommentMin || length > LIMITS.ownerComment) throw new Refusal("comment_length");
}

export function replyKey(commentId: string): string {
  return `reply:${commentId}`;
}
