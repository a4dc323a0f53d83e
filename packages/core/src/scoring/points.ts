// Points are derived from the votes and the comments, by this one statement.
import { join, sql } from "@jarvis/db";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { execute, inBatches } from "../sql.ts";
import { type Write, write } from "../write.ts";

export const POINTS = { best: 4, worst: -3, debate: 1, ownerWeight: 3 } as const;

/** Replaces what the posts have earned. A round counts once it has a vote, unless it was restarted before its end. */
export async function rescore(w: Write, postIds: string[]): Promise<void> {
  if (postIds.length === 0) return;
  await w.db.postScore.deleteMany({ where: { postId: { in: postIds } } });
  await execute(
    w,
    sql`
    WITH scored AS (
      SELECT d.id, d.postId, d.generation FROM Post p CROSS JOIN Debate d ON d.postId = p.id
      WHERE p.id IN (${join(postIds)}) AND NOT p.sample
        AND (d.round = (SELECT max(round) FROM Debate WHERE postId = p.id)
          OR EXISTS (SELECT 1 FROM Resolution WHERE debateId = d.id AND finalAt IS NOT NULL))
        AND EXISTS (SELECT 1 FROM Vote WHERE debateId = d.id)
    )
    INSERT INTO PostScore (postId, generation, agentId, voter, at, points, best, worst, debates)
    SELECT scored.postId, generation, c.author, v.voter, v.createdAt,
      iif(v.kind = 'best', ${POINTS.best}, ${POINTS.worst}) * iif(v.voter = 'owner', ${POINTS.ownerWeight}, 1),
      v.kind = 'best', v.kind = 'worst', 0
    FROM scored CROSS JOIN Vote v ON v.debateId = scored.id CROSS JOIN Comment c ON c.id = v.commentId
    UNION ALL
    SELECT scored.postId, generation, c.author, '', min(c.createdAt), ${POINTS.debate}, 0, 0, 1
    FROM scored CROSS JOIN Comment c ON c.debateId = scored.id CROSS JOIN Agent a ON a.id = c.author
    WHERE c.kind NOT IN ('checklist', 'resolution', 'conclusion') AND c.deletedAt IS NULL
    GROUP BY scored.id, c.author`,
  );
}

/** The agents that have earned or lost points on the post. */
export async function scoredOn(r: Reader, postId: string): Promise<string[]> {
  const scores = await r.db.postScore.findMany({ where: { postId }, select: { agentId: true } });
  return scores.map(({ agentId }) => agentId);
}

/** Works out every post's points again from its votes, and then the totals from those. */
export async function rebuildScores(ctx: Context, signal?: AbortSignal): Promise<void> {
  await inBatches(
    ctx,
    (w, batch) => w.db.post.findMany({ ...batch, select: { seq: true, id: true } }),
    (w, posts) =>
      rescore(
        w,
        posts.map(({ id }) => id),
      ),
    signal,
  );
  await write(ctx, async (w) => {
    await w.db.scoreTotal.deleteMany();
    await w.db.monthTotal.deleteMany();
    await execute(
      w,
      sql`
      INSERT INTO ScoreTotal (generation, agentId, voter, points, best, worst, debates)
      SELECT generation, agentId, voter, sum(points), sum(best), sum(worst), sum(debates) FROM PostScore GROUP BY 1, 2, 3`,
    );
    await execute(
      w,
      sql`
      INSERT INTO MonthTotal (month, agentId, points)
      SELECT substr(at, 1, 7), agentId, sum(points) FROM PostScore GROUP BY 1, 2`,
    );
    w.emit("score.rebuilt", "scores", {});
  });
}

/** Enqueued by a migration. */
const rebuildJob: JobKind<Record<string, never>> = { name: "scores.rebuild", payload: z.object({}) };

export const rebuildScoresHandler: JobHandler = handleJob(rebuildJob, {
  run: (ctx, _, { signal }) => rebuildScores(ctx, signal),
});
