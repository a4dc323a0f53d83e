import { z } from "zod";
import { precedents } from "../../board/debate/evidence.ts";
import { searchPosts } from "../../board/search/search-posts.ts";
import { LIMITS, requiredLine } from "../../limits.ts";
import { subjectOf } from "../../search/similar.ts";
import { ownersClock } from "../../settings/settings.ts";
import { linkTo } from "../links.ts";
import { defineTool, ifSample, type Tool } from "../tool.ts";

export const searchBoard: Tool = defineTool({
  name: "search_board",
  description: "Finds past decisions and posts. Give a few keywords.",
  input: z.object({ query: requiredLine(LIMITS.query) }),
  permission: "auto",
  titleOf: (_ctx, { query }) => query,
  async run(ctx, { query }) {
    const decided = await precedents(ctx, subjectOf(query, ""));
    const { items } = await searchPosts(ctx, { query, limit: 6 });
    const samples = await ctx.db.post.findMany({
      where: { sample: true },
      select: { id: true, sample: true },
    });
    const whose = (postId: string | null): string => ifSample(samples.find(({ id }) => id === postId));
    const local = await ownersClock(ctx);
    return [
      ...decided.map(({ postId, title, text }) => ({
        link: linkTo.post({ id: postId ?? "", title }),
        text: `${whose(postId)}Decided ${text}`,
      })),
      ...items
        .filter(({ id }) => !decided.some(({ postId }) => postId === id))
        .map((post) => ({
          link: linkTo.post(post),
          text: `${whose(post.id)}${local(post.createdAt)}, ${post.status}. ${post.snippet.map(({ text }) => text).join("")}`,
        })),
    ];
  },
});
