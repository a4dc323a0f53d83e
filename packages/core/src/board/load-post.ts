import { type Comment, type Post, sql } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { readRows } from "../sql.ts";

export const postInput = z.object({ postId: idInput });
export type PostInput = z.output<typeof postInput>;

/** A post, or one of its comments. */
export const targetInput = postInput.extend({ commentId: idInput.optional() });

export async function loadPost(r: Reader, id: string): Promise<Post> {
  const [post] = await readRows(r, "Post", sql`WHERE id = ${id}`);
  if (!post) throw new Refusal("post_not_found");
  return post;
}

/** With `postId`, it must be on that post. */
export async function loadComment(r: Reader, id: string, postId?: string): Promise<Comment & { post: Post }> {
  const comment = await r.db.comment.findUnique({
    where: { id, postId, deletedAt: null },
    include: { post: true },
  });
  if (!comment) throw new Refusal("comment_not_found");
  return comment;
}
