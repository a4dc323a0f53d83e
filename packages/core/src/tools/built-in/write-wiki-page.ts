import { z } from "zod";
import { LIMITS, requiredText } from "../../limits.ts";
import { sha256 } from "../../text/digest.ts";
import { withPlainEnds } from "../../text/line-ends.ts";
import { savePage } from "../../wiki/edit.ts";
import { openPage } from "../../wiki/page-file.ts";
import { linkedPath, linkTo } from "../links.ts";
import { defineTool, type Tool } from "../tool.ts";

/** It never replaces text: the owner would have to find what a model had left out. */
export const writeWikiPage: Tool = defineTool({
  name: "write_wiki_page",
  description: "Writes a new wiki page in markdown, or adds to the end of one that exists.",
  input: z.object({ path: linkedPath, content: requiredText(LIMITS.agentComment) }),
  permission: "confirm",
  repeatable: true,
  teams: ["record", "academy", "brand"],
  titleOf: async (ctx, { path }) => (await openPage(ctx.env, path)).path,
  async run(ctx, args) {
    const { path, text } = await openPage(ctx.env, args.path);
    const [before, added] = [withPlainEnds(text ?? ""), `${withPlainEnds(args.content)}\n`];
    if (!`\n\n${before}`.endsWith(`\n\n${added}`)) {
      const content = before ? `${before.replace(/\n$/, "")}\n\n${added}` : added;
      await savePage(ctx, { path, content, version: text === null ? null : sha256(text) });
    }
    return [{ link: linkTo.page({ path, title: path }), text: "Written." }];
  },
});
