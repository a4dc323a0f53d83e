import { type Comment, type NewRow, type Post, sql } from "@jarvis/db";
import { nanoid } from "nanoid";
import { postSubject } from "../events/types.ts";
import { rescoreAndReview } from "../scoring/tiers.ts";
import { createRow, execute } from "../sql.ts";
import type { Write } from "../write.ts";
import { indexComments } from "./search/post-index.ts";

type NewComment = Omit<NewRow<"Comment">, "id" | "postId" | "createdAt">;

export async function addComment(
  w: Write,
  post: Pick<Post, "id" | "seq" | "title">,
  data: NewComment,
): Promise<Comment> {
  const comment = await createRow(w, "Comment", { ...data, id: nanoid(), postId: post.id, createdAt: w.now });
  await execute(w, sql`UPDATE Post SET status = 'in_progress' WHERE id = ${post.id} AND +status = 'open'`);
  await execute(w, sql`UPDATE Post SET updatedAt = ${w.now} WHERE id = ${post.id}`);
  await indexComments(w, [{ ...comment, post }]);
  // An agent that joins a round which already has votes earns its point for taking part.
  if (["opening", "comment", "reply"].includes(data.kind) && data.author !== "owner")
    await rescoreAndReview(w, post.id);
  const payload = { title: post.title, commentId: comment.id, kind: comment.kind };
  // What a key writes is logged as the key's, whichever agent it claims to be.
  const isClaimed = data.kind === "comment" || data.kind === "conclusion";
  w.emit("post.commented", postSubject(post.id), payload, isClaimed ? undefined : data.author);
  return comment;
}
