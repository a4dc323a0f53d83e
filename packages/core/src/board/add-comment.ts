import type { Comment, Post, Prisma } from "@jarvis/db";
import { nanoid } from "nanoid";
import { postSubject } from "../events/types.ts";
import { rescoreAndReview } from "../scoring/tiers.ts";
import type { Write } from "../write.ts";
import { indexComments } from "./search/post-index.ts";

type NewComment = Omit<Prisma.CommentUncheckedCreateInput, "id" | "postId" | "createdAt">;

export async function addComment(
  w: Write,
  post: Pick<Post, "id" | "seq" | "title">,
  data: NewComment,
): Promise<Comment> {
  const comment = await w.db.comment.create({
    data: { ...data, id: nanoid(), postId: post.id, createdAt: w.now },
  });
  await w.db.post.updateMany({ where: { id: post.id, status: "open" }, data: { status: "in_progress" } });
  await w.db.post.updateMany({ where: { id: post.id }, data: { updatedAt: w.now } });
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
