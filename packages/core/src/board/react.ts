import type { Reaction } from "@jarvis/db";
import { z } from "zod";
import type { Context } from "../context.ts";
import { postSubject } from "../events/types.ts";
import { write } from "../write.ts";
import { authorFields, authorFor } from "./author.ts";
import { loadComment, loadPost, targetInput } from "./load-post.ts";

export const reactInput = targetInput.extend({
  emoji: z.enum(["👍", "👎", "💡", "🤔", "🎉", "👀"]),
  /** Stated, not toggled, so that a repeated call changes nothing. */
  on: z.boolean().default(true),
  author: authorFields.author,
});

export function react(
  ctx: Context,
  { postId, commentId, emoji, on, ...claimed }: z.output<typeof reactInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const post = commentId ? (await loadComment(w, commentId, postId)).post : await loadPost(w, postId);
    const { author } = await authorFor(w, claimed);
    const reaction = { postId, target: commentId ?? postId, author, emoji };
    if ((await w.db.reaction.count({ where: reaction })) === Number(on)) return;
    await (on ? w.db.reaction.createMany({ data: reaction }) : w.db.reaction.deleteMany({ where: reaction }));
    w.emit(on ? "post.reacted" : "post.unreacted", postSubject(postId), { title: post.title, emoji });
  });
}

export const reactionsView = z.array(z.object({ emoji: z.string(), authors: z.array(z.string()) }));

export function reactionsTo(target: string, reactions: Reaction[]): z.output<typeof reactionsView> {
  const its = reactions.filter((reaction) => reaction.target === target);
  return [...new Set(its.map(({ emoji }) => emoji))].map((emoji) => ({
    emoji,
    authors: its.filter((reaction) => reaction.emoji === emoji).map(({ author }) => author),
  }));
}
