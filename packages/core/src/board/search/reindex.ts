import { z } from "zod";
import type { Context } from "../../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { inBatches } from "../../sql.ts";
import { indexTasks } from "../../tasks/search.ts";
import { write } from "../../write.ts";
import { indexComments, indexPosts } from "./post-index.ts";

/** Writes every post, comment and task into the search tables again. */
export async function reindex(ctx: Context, signal?: AbortSignal): Promise<void> {
  const post = { select: { seq: true } };
  await inBatches(ctx, (w, batch) => w.db.post.findMany(batch), indexPosts, signal);
  await inBatches(ctx, (w, batch) => w.db.devTask.findMany(batch), indexTasks, signal);
  await inBatches(
    ctx,
    (w, batch) => w.db.comment.findMany({ ...batch, include: { post } }),
    indexComments,
    signal,
  );
  await write(ctx, (w) => Promise.resolve(w.emit("post.reindexed", "search", {})));
}

/** Enqueued by a migration. */
const reindexJob: JobKind<Record<string, never>> = { name: "search.reindex", payload: z.object({}) };

export const reindexHandler: JobHandler = handleJob(reindexJob, {
  run: (ctx, _, { signal }) => reindex(ctx, signal),
});
