import { z } from "zod";
import { writeOut } from "../../board/export.ts";
import { getPost } from "../../board/get-post.ts";
import { loadPost } from "../../board/load-post.ts";
import { idInput } from "../../limits.ts";
import { clip } from "../../text/clip.ts";
import { linkTo } from "../links.ts";
import { defineTool, ifSample, type Tool } from "../tool.ts";

export const readPost: Tool = defineTool({
  name: "read_post",
  description: "Reads a post with its resolution, dissent and debate. The id is in its link: /posts/<id>.",
  input: z.object({ id: idInput }),
  permission: "auto",
  titleOf: async (ctx, { id }) => (await loadPost(ctx, id)).title,
  async run(ctx, { id }) {
    const post = await getPost(ctx, { id });
    // A long post would leave no room for what was made of it.
    const { markdown } = await writeOut(ctx, { ...post, content: clip(post.content, 2500) });
    return [{ link: linkTo.post(post), text: ifSample(post) + markdown }];
  },
});
