import { z } from "zod";
import { LIMITS, lineInput } from "../../limits.ts";
import { getTask, listTasks, taskStatus } from "../../tasks/list.ts";
import { searchTasks } from "../../tasks/search.ts";
import { clipLine } from "../../text/clip.ts";
import { linkTo } from "../links.ts";
import { defineTool, type Tool } from "../tool.ts";

const SHOWN = 12;

export const listTasksTool: Tool = defineTool({
  name: "list_tasks",
  description: "Lists the newest tasks, or those that have some words. With an id it reads one whole.",
  input: z.object({
    query: lineInput(LIMITS.query).optional(),
    status: taskStatus.optional(),
    id: lineInput(LIMITS.id).optional(),
  }),
  permission: "auto",
  titleOf: (_ctx, { query, status }) => query || (status ?? ""),
  async run(ctx, { query, status, id }) {
    const { items, counts } = await listTasks(ctx, { status, limit: SHOWN });
    const hits = query ? await searchTasks(ctx, { query, limit: 50 }) : [];
    const named = id ? [{ id }] : hits.filter((hit) => !status || hit.status === status).slice(0, SHOWN);
    const tasks = id || query ? await Promise.all(named.map((ref) => getTask(ctx, ref))) : items;
    return [
      { text: `All tasks, by status: ${JSON.stringify(counts)}` },
      ...tasks.map((task) => {
        const { build, detail, resultSummary, rejectionNote } = task;
        const parts = [
          `${task.status}, ${task.priority} priority, from ${task.createdAt.slice(0, 10)}.`,
          build && `Its build is ${build.state} in ${build.step}${build.reason ? ` (${build.reason})` : ""}.`,
          resultSummary && `Result: ${resultSummary}`,
          rejectionNote && `Rejected: ${rejectionNote}`,
          detail,
        ];
        return {
          link: linkTo.task(task),
          text: clipLine(parts.filter(Boolean).join(" "), id ? Infinity : 300),
        };
      }),
    ];
  },
});
