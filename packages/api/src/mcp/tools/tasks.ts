import { clip, createTaskInput, idInput, LIMITS, requiredText, sha256, taskStatus } from "@jarvis/core";
import { z } from "zod";
import type { Outputs } from "../../root.ts";
import { type Call, linkTo, tool } from "../tool.ts";
import { cursor, limit, priority } from "./inputs.ts";

const LOG_LINES = 15;
const LOG_LINE = 400;
const FILES = 50;

const listTasks = tool({
  name: "list_tasks",
  title: "List tasks",
  description: "Development tasks, newest first, and how many have each status.",
  access: "reader",
  input: z.object({ status: taskStatus.optional(), limit, cursor }),
  async run(call, args) {
    const { items, counts, nextCursor } = await call.api.devTasks.list(args);
    return { tasks: items.map((task) => headingOf(call, task)), counts, nextCursor };
  },
});

const searchTasks = tool({
  name: "search_tasks",
  title: "Search tasks",
  description: "Find tasks by their words. Use it before proposing one.",
  access: "reader",
  input: z.object({ query: requiredText(LIMITS.query), limit }),
  async run({ api }, args) {
    return {
      tasks: (await api.devTasks.search(args)).map(({ id, title, status }) => ({ id, title, status })),
    };
  },
});

const readTask = tool({
  name: "read_task",
  title: "Read a task",
  description: "A task's text, the post that it came from, its build, its result and the end of its log.",
  access: "reader",
  input: z.object({ id: idInput }),
  async run(call, { id }) {
    const task = await call.api.devTasks.get({ id });
    const { detail, doneWhen, rejectionNote, resultSummary, post, build, changedFiles } = task;
    return {
      ...headingOf(call, task),
      ...{ detail, doneWhen, rejectionNote, resultSummary, project: task.project?.name },
      post: post && { id: post.id, title: post.title },
      build: build && { state: build.state, step: build.step, reason: build.reason },
      changedFileCount: changedFiles.length,
      changedFiles: changedFiles.slice(0, FILES),
      log: task.log.slice(-LOG_LINES).map(({ at, message }) => `${at} ${clip(message, LOG_LINE)}`),
    };
  },
});

const proposeTask = tool({
  name: "propose_task",
  title: "Propose a task",
  description: "Add a development task. It waits for the owner's approval, and nothing is built before that.",
  access: "agent",
  input: z.object({
    title: createTaskInput.shape.title,
    detail: createTaskInput.shape.detail.describe("What to do and why, in markdown"),
    done_when: createTaskInput.shape.doneWhen.describe("How anyone could tell that it is done"),
    priority,
    post_id: idInput.optional().describe("The post that it follows from"),
  }),
  async run(call, { done_when: doneWhen, post_id: postId, ...text }) {
    const task = { ...text, doneWhen, postId, source: "mcp" };
    // A client that never got the answer sends the same again, and gets the same task.
    const { id } = await call.api.devTasks.create({ ...task, id: sha256(JSON.stringify(task)).slice(0, 21) });
    return headingOf(call, await call.api.devTasks.get({ id }));
  },
});

export const TASK_TOOLS = [listTasks, searchTasks, readTask, proposeTask];

function headingOf(call: Call, task: Outputs["devTasks"]["list"]["items"][number]): object {
  const { id, title, status, priority, post } = task;
  return { id, title, status, priority, sample: post?.sample || null, url: linkTo(call, "/dev-tasks", id) };
}
