// Lists are read in the order of a counter, and imported rows are mostly older than those that were here.
import { raw, sql } from "@jarvis/db";
import { indexComments, indexPosts, unindexPost } from "../board/search/post-index.ts";
import { execute, selectNumbers } from "../sql.ts";
import { indexTasks } from "../tasks/search.ts";
import type { Write } from "../write.ts";
import type { Run } from "./run.ts";

/** Puts what was added in its place by time, and then makes it findable, since the index is keyed by place. */
export async function mergeIntoHistory(run: Run): Promise<void> {
  const { w } = run;
  await renumber(w, "Resolution", "number", "finalAt");
  await renumber(w, "TierChange", "id", "coalesce(decidedAt, createdAt)");
  await renumber(w, "StaffChange", "seq", "at");
  await renumber(w, "ChatMessage", "seq", "createdAt");
  const movedTasks = await renumber(w, "DevTask", "seq", "createdAt");
  await indexTasks(w, await w.db.devTask.findMany({ where: { seq: { in: movedTasks } } }));

  const moved = new Set(await renumber(w, "Post", "seq", "createdAt"));
  const all = await w.db.post.findMany({ select: { seq: true, id: true }, orderBy: { seq: "asc" } });
  const stale = all.filter(({ seq, id }) => moved.has(seq) || run.touchedPosts.has(id));
  // A comment's entry is keyed by its post's place, which now belongs to another post.
  for (const seq of moved) await unindexPost(w, { seq });
  for (const batch of run.batches("search index", stale)) {
    const ids = { in: batch.map(({ id }) => id) };
    const post = { select: { seq: true } };
    await indexPosts(w, await w.db.post.findMany({ where: { id: ids } }));
    await indexComments(w, await w.db.comment.findMany({ where: { postId: ids }, include: { post } }));
  }
}

/** Deals a table's numbers out again by time, to the second. Returns those that have passed to another row. */
async function renumber(w: Write, tableName: string, counter: string, time: string): Promise<number[]> {
  const [table, n] = [raw(tableName), raw(counter)];
  const byTime = await selectNumbers(
    w,
    sql`SELECT ${n} AS n FROM ${table} WHERE ${n} IS NOT NULL ORDER BY unixepoch(${raw(time)}), ${n}`,
  );
  const places = byTime.toSorted((a, b) => a - b);
  const moves = places.map((to, i) => ({ from: byTime[i], to })).filter(({ from, to }) => from !== to);
  // By way of the negatives, because the numbers must be unique after each row's update.
  await execute(
    w,
    sql`
    UPDATE ${table} SET ${n} = -(move.value ->> 'to') FROM json_each(${JSON.stringify(moves)}) move
    WHERE ${table}.${n} = move.value ->> 'from'`,
  );
  await execute(w, sql`UPDATE ${table} SET ${n} = -${n} WHERE ${n} < 0`);
  return moves.map(({ to }) => to);
}
