import { z } from "zod";
import { createPostInput, insertPrivateProposal } from "../../board/create-post.ts";
import { LIMITS, requiredText } from "../../limits.ts";
import { write } from "../../write.ts";
import { linkTo } from "../links.ts";
import { defineTool, type Tool } from "../tool.ts";

export const draftPost: Tool = defineTool({
  name: "draft_post",
  description: "Posts one proposal for the board to debate.",
  input: z.object({ title: createPostInput.shape.title, content: requiredText(LIMITS.agentComment) }),
  permission: "confirm",
  repeatable: true,
  titleOf: (_ctx, { title }) => title,
  async run(ctx, args, { call }) {
    const id = await write({ ...ctx, once: { key: call.id, request: call.tool } }, (w) =>
      insertPrivateProposal(w, { ...args, type: "discussion", priority: "medium" }),
    );
    return [{ link: linkTo.post({ id, title: args.title }), text: "It is on the board." }];
  },
});
