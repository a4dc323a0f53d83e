import { z } from "zod";
import { LIMITS, lineInput } from "../../limits.ts";
import { ownersClock } from "../../settings/settings.ts";
import { getTask, taskStatus, type TaskWithLog } from "../../tasks/list.ts";
import { searchTasks } from "../../tasks/search.ts";
import { clipLine } from "../../text/clip.ts";
import { linkTo } from "../links.ts";
import { defineTool, ifSample, type Finding, type Tool } from "../tool.ts";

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
    const local = await ownersClock(ctx);
    if (id) return [describe(await getTask(ctx, { id }), Infinity, local)];
    const found = query
      ? (await searchTasks(ctx, { query, limit: 50 })).filter((hit) => !status || hit.status === status)
      : await ctx.db.devTask.findMany({ where: { status }, orderBy: { seq: "desc" }, take: SHOWN + 1 });
    const tasks = await Promise.all(found.slice(0, SHOWN).map((ref) => getTask(ctx, ref)));
    return [
      ...tasks.map((task) => describe(task, 300, local)),
      ...(found.length > SHOWN ? [{ text: "There are more." }] : []),
    ];
  },
});

function describe(task: TaskWithLog, most: number, local: (time: string) => string): Finding {
  const { build, detail, resultSummary, rejectionNote } = task;
  const parts = [
    `${task.status}, ${task.priority} priority, from ${local(task.createdAt)}.`,
    build && `Its build is ${build.state} in ${build.step}${build.reason ? ` (${build.reason})` : ""}.`,
    resultSummary && `Result: ${resultSummary}`,
    rejectionNote && `Rejected: ${rejectionNote}`,
    detail,
  ];
  return {
    link: linkTo.task(task),
    text: ifSample(task.post) + clipLine(parts.filter(Boolean).join(" "), most),
  };
}
