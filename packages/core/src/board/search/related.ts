import type { Post } from "@jarvis/db";
import { z } from "zod";
import type { Context, Reader } from "../../context.ts";
import { candidatesFor, relatedTo, type Subject } from "../../search/similar.ts";
import { inOrder } from "../../sql.ts";
import { relatedTasks, taskLink } from "../../tasks/search.ts";
import { loadPost } from "../load-post.ts";
import { postFields } from "../views.ts";
import { subjectOfPost } from "./post-index.ts";

const SHOWN = 5;

export const related = z.object({
  posts: z.array(postFields.pick({ id: true, title: true, status: true, sample: true, createdAt: true })),
  /** Other posts' tasks. */
  tasks: z.array(taskLink),
});

export async function readRelated(
  ctx: Context,
  { postId }: { postId: string },
): Promise<z.output<typeof related>> {
  const subject = subjectOfPost(await loadPost(ctx, postId));
  return {
    posts: (await postsAbout(ctx, subject)).filter(({ id }) => id !== postId).slice(0, SHOWN),
    tasks: (await relatedTasks(ctx, subject)).filter((task) => task.postId !== postId).slice(0, SHOWN),
  };
}

/** The closest first. */
export async function postsAbout(r: Reader, subject: Subject): Promise<Post[]> {
  const seqs = await candidatesFor(r, "PostText", subject);
  return relatedTo(
    subject,
    inOrder(seqs, await r.db.post.findMany({ where: { seq: { in: seqs } } })),
    subjectOfPost,
  );
}
