// The tool with which an agent writes to the owner's channels.
import { z } from "zod";
import { loadAgent } from "../agents/roster.ts";
import { requiredLine } from "../limits.ts";
import { callSubject } from "../tools/move.ts";
import { defineTool, type Tool, ToolFailure } from "../tools/tool.ts";
import { write } from "../write.ts";
import { wants } from "./load.ts";
import { MAX_NOTE } from "./message.ts";

export const sendNotice: Tool = defineTool({
  name: "send_notice",
  description: "Sends one line to the owner's notice channels.",
  input: z.object({ text: requiredLine(MAX_NOTE) }),
  permission: "confirm",
  repeatable: true,
  teams: ["infra", "finance"],
  titleOf: (_ctx, { text }) => text,
  run: (ctx, { text }, { call }) =>
    write({ ...ctx, once: { key: call.id, request: call.tool } }, async (w) => {
      const channels = (await w.db.channel.findMany()).filter((channel) => wants(channel, "from_agent"));
      if (channels.length === 0) throw new ToolFailure('No notice channel takes "Needs you".');
      const { name } = await loadAgent(w, call.agentId);
      w.emit("notice.from_agent", callSubject(call.id), { title: name, summary: text });
      return [{ text: `It is on its way to ${channels.map((channel) => channel.name).join(", ")}.` }];
    }),
});
