// What is worth a look beside the feed.
import { z } from "zod";
import type { Context } from "../context.ts";
import { POINTS } from "../scoring/points.ts";
import { readSettings } from "../settings/settings.ts";
import { clipLine } from "../text/clip.ts";
import { plainTextOf } from "../text/outline.ts";
import { LATEST_ROUND, RUNNING_STAGES } from "./debate/load.ts";
import { statement } from "./debate/shapes.ts";
import { postLink, POST_LINK, resolutionView } from "./views.ts";

const SHOWN = 4;
/** The best comments are picked from this many of the newest posts. */
const RECENT_POSTS = 50;

export const insights = z.object({
  /** Running rounds, the nearest deadline first. */
  closing: z.array(z.object({ post: postLink, closesAt: z.string() })),
  resolutions: z.array(
    resolutionView
      .pick({ verdict: true, choice: true, summary: true, finalAt: true })
      .extend({ post: postLink }),
  ),
  comments: z.array(
    z.object({
      id: z.string(),
      post: postLink,
      author: z.string(),
      authorName: z.string(),
      text: z.string(),
      bestVotes: z.int(),
    }),
  ),
});
type Insights = z.output<typeof insights>;

export async function readInsights(ctx: Context): Promise<Insights> {
  const clocksRun = !(await readSettings(ctx)).agentsPaused;
  return {
    closing: await ctx.db.debate.findMany({
      where: { stage: { in: RUNNING_STAGES }, pausedAt: null, concluding: false },
      orderBy: { closesAt: "asc" },
      take: clocksRun ? SHOWN : 0,
      select: { post: POST_LINK, closesAt: true },
    }),
    resolutions: await latestResolutions(ctx),
    comments: await bestComments(ctx),
  };
}

/** Those that still stand. */
async function latestResolutions(ctx: Context): Promise<Insights["resolutions"]> {
  const rows = await ctx.db.resolution.findMany({
    where: { number: { gt: 0 } },
    orderBy: { number: "desc" },
    take: 5 * SHOWN,
    include: { debate: { select: { post: { select: { ...POST_LINK.select, debates: LATEST_ROUND } } } } },
  });
  return rows
    .filter(({ debateId, debate }) => debate.post.debates[0]?.id === debateId)
    .slice(0, SHOWN)
    .map(({ debate, ...resolution }) => ({ ...resolution, post: debate.post }));
}

/** The one that the votes put highest in each post, with the owner's weighed as in the scores. */
async function bestComments(ctx: Context): Promise<Insights["comments"]> {
  const posts = await ctx.db.post.findMany({
    where: { seq: { gt: 0 } },
    orderBy: { seq: "desc" },
    take: RECENT_POSTS,
    select: { debates: { ...LATEST_ROUND, select: { votes: true } } },
  });
  const winners = posts
    .flatMap(({ debates: [debate] }) => {
      const votes = debate?.votes ?? [];
      const totals = [...new Set(votes.map(({ commentId }) => commentId))].map((id) => {
        const its = votes.filter(({ commentId }) => commentId === id);
        const points = its.reduce(
          (sum, { kind, voter }) => sum + POINTS[kind] * (voter === "owner" ? POINTS.ownerWeight : 1),
          0,
        );
        return { id, points, bestVotes: its.filter(({ kind }) => kind === "best").length };
      });
      return totals.sort((a, b) => b.points - a.points).slice(0, 1);
    })
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points)
    .slice(0, SHOWN);
  const comments = await ctx.db.comment.findMany({
    where: { id: { in: winners.map(({ id }) => id) } },
    include: { post: POST_LINK },
  });
  return winners.flatMap((winner) =>
    comments
      .filter(({ id }) => id === winner.id)
      .map(({ turn, content, ...comment }) => {
        const text = turn ? statement.parse(turn).position : plainTextOf(content);
        return { ...winner, ...comment, text: clipLine(text, 200) };
      }),
  );
}
