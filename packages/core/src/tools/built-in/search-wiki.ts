import { z } from "zod";
import { LIMITS, requiredLine } from "../../limits.ts";
import { findPassages } from "../../wiki/passages.ts";
import { stillOpen } from "../../wiki/privacy.ts";
import { linkTo } from "../links.ts";
import { defineTool, type Tool } from "../tool.ts";

export const searchWiki: Tool = defineTool({
  name: "search_wiki",
  description: "Finds passages in the company's wiki.",
  input: z.object({ query: requiredLine(LIMITS.query) }),
  permission: "auto",
  titleOf: (_ctx, { query }) => query,
  async run(ctx, { query }) {
    const passages = await stillOpen(ctx, await findPassages(ctx, query, { limit: 5 }));
    return passages.map(({ path = "", title, anchor, text }) => ({
      link: linkTo.page({ path, title, anchor }),
      text,
    }));
  },
});
