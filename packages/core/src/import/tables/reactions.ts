import { text, trimmed, word } from "../columns.ts";
import { byId, findComments, namedBy, NO_COMMENT, Slots } from "../lookups.ts";
import { defineTable } from "../table.ts";

export const reactions = defineTable({
  name: "reactions",
  columns: { target_id: text, author: word, emoji: trimmed },
  ignored: ["target_type"],
  async add(run, rows) {
    const { db } = run.w;
    const slots = new Slots(
      (await db.reaction.findMany()).map(({ target, author, emoji }) => [target, author, emoji]),
    );
    for (const batch of run.batches("reactions", rows)) {
      const where = namedBy(batch, "target_id");
      const comments = await findComments(run.w, where);
      const posts = byId(await db.post.findMany({ where, select: { id: true } }));
      const data = batch.flatMap((row) => {
        const { target_id: target, author, emoji } = row;
        const postId = comments.get(target)?.postId ?? posts.get(target)?.id;
        if (!target || !postId) return run.skip(row, NO_COMMENT);
        if (!author || !emoji) return run.skip(row, "It has no author or no emoji.");
        if (!slots.take(target, author, emoji)) return run.alreadyThere(row);
        return { postId, target, author, emoji };
      });
      await db.reaction.createMany({ data });
    }
  },
});
