import { z } from "zod";
import { findAgent } from "../agents/roster.ts";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { enqueue } from "../jobs/queue.ts";
import { idInput, LIMITS, requiredText } from "../limits.ts";
import { hasModel } from "../models/connections.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { addComment } from "./add-comment.ts";
import { authorFields, authorFor } from "./author.ts";
import { replyJob } from "./debate/jobs.ts";

export const commentInput = z.object({
  postId: idInput,
  content: requiredText(LIMITS.agentComment),
  parentId: idInput.optional(),
  ...authorFields,
});

/** A comment by the owner or an outside agent. Only the owner's reply to an agent gets an answer. */
export function comment(ctx: Context, input: z.output<typeof commentInput>): Promise<{ id: string }> {
  const { postId, content, parentId } = input;
  return write(ctx, async (w) => {
    const post = await w.db.post.findUnique({
      where: { id: postId },
      select: { id: true, title: true, debates: { orderBy: { round: "desc" }, take: 1 } },
    });
    if (!post) throw new Refusal("post_not_found");
    const parent = parentId ? await w.db.comment.findFirst({ where: { id: parentId, postId } }) : null;
    if (parentId && !parent) throw new Refusal("comment_not_found");

    const [debate] = post.debates;
    const byOwner = w.actor.kind === "owner";
    if (byOwner) {
      if (content.length < LIMITS.ownerCommentMin || content.length > LIMITS.ownerComment) {
        throw new Refusal("comment_length");
      }
    } else if (debate?.pausedAt) {
      throw new Refusal("debate_paused");
    } else if (debate?.concluding || debate?.stage === "closed") {
      // Each comment now would buy another rewrite of the resolution.
      throw new Refusal("debate_not_running");
    }

    const author = await authorFor(w, input);
    const { id } = await addComment(w, post, {
      ...author,
      kind: "comment",
      content,
      parentId,
      debateId: debate?.id,
    });
    if (byOwner && parent && findAgent(parent.author) && (await hasModel(w))) {
      const payload = { commentId: id, agentId: parent.author };
      await enqueue(w, replyJob, { key: `reply:${id}`, subject: postSubject(postId), payload });
    }
    return { id };
  });
}
