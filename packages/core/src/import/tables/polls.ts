import { itemText, jsonArray, text, trimmed } from "../columns.ts";
import { byId, ID_TAKEN, namedBy, NO_POST } from "../lookups.ts";
import { defineTable } from "../table.ts";

export const polls = defineTable({
  name: "polls",
  // Answers refer to options by position, so a broken list is not guessed at, and a repeat stays.
  columns: { post_id: text, question: trimmed, options: (value) => jsonArray(value)?.map(itemText) },
  async add(run, rows) {
    const { db } = run.w;
    for (const batch of run.batches("polls", rows)) {
      const taken = byId(await db.poll.findMany({ where: namedBy(batch, "id") }));
      const posts = byId(
        await db.post.findMany({
          where: namedBy(batch, "post_id"),
          select: { id: true, title: true, author: true },
        }),
      );
      const data = batch.flatMap((row) => {
        const { id, options, at: createdAt } = row;
        const post = posts.get(row.post_id);
        if (!post) return run.skip(row, NO_POST);
        if (taken.has(id)) return run.skip(row, ID_TAKEN);
        if (!options?.length) return run.skip(row, "Its options cannot be read.");
        // Jarvis Board does not record who asked.
        return {
          id,
          postId: post.id,
          author: post.author,
          question: row.question ?? post.title,
          options,
          createdAt,
        };
      });
      await db.poll.createMany({ data });
    }
  },
});
