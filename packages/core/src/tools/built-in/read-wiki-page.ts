import { z } from "zod";
import { Refusal } from "../../refusal.ts";
import { readWikiPage } from "../../wiki/page.ts";
import { stillOpen } from "../../wiki/privacy.ts";
import { linkedPath, linkTo } from "../links.ts";
import { defineTool, type Tool } from "../tool.ts";

export const readWikiPageTool: Tool = defineTool({
  name: "read_wiki_page",
  description: "Reads a page of the wiki. The path is in its link: /wiki/<path>.",
  input: z.object({ path: linkedPath }),
  permission: "auto",
  titleOf: (_ctx, { path }) => path,
  async run(ctx, args) {
    const { path, title, content, private: isPrivate } = await readWikiPage(ctx, args);
    const [page] = await stillOpen(ctx, [{ kind: "wiki", postId: null, path, title, text: content }]);
    if (isPrivate || !page) throw new Refusal("page_private");
    return [{ link: linkTo.page({ path, title }), text: content }];
  },
});
