import {
  createPostInput,
  createTaskInput,
  editTaskInput,
  estimateTaskInput,
  moveTaskInput,
  taskStatus,
  wordInput,
} from "@jarvis/core";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { OK, ok, type Route, route } from "../route.ts";
import { splitDetail, taskRow, toTaskRow } from "../rows/tasks.ts";
import { fromWire, text, wireEnum } from "../rows/values.ts";

const [made, edit, move, estimate] = [
  createTaskInput.shape,
  editTaskInput.shape,
  moveTaskInput.shape,
  estimateTaskInput.shape,
];
const priority = createPostInput.shape.priority;

const patch = z.object({
  status: wireEnum(taskStatus.options).optional(),
  log_entry: move.log.describe("A line for the log"),
  expected_impact: estimate.expectedImpact,
  difficulty: estimate.difficulty,
  estimated_minutes: estimate.estimatedMinutes,
  rejection_note: move.rejectionNote.describe("With `rejected`"),
  result_summary: move.resultSummary.describe("With `done` or `failed`, as are the next three"),
  changed_files: move.changedFiles,
  actual_impact: move.actualImpact,
  impact_areas: move.impactAreas,
  title: edit.title.describe("With `awaiting_approval` or no status, as are the next two"),
  detail: edit.detail,
  priority: priority.unwrap().optional(),
});

export const taskRoutes: Route[] = [
  route({
    call: "GET /dev-tasks",
    summary: "List tasks",
    access: ["reader"],
    query: z.object({ status: wordInput.optional().describe("`pending` means `awaiting_approval`") }),
    replies: {
      200: ["Up to 50, by priority and then newest, without the sample company's", z.array(taskRow)],
    },
    async handle({ api, query }) {
      const status = taskStatus.optional().safeParse(query.status && fromWire(query.status));
      // The contract's answer for a status that no task has is an empty list.
      return [
        200,
        status.success ? (await api.devTasks.mostUrgent({ status: status.data })).map(toTaskRow) : [],
      ];
    },
  }),

  route({
    call: "POST /dev-tasks",
    summary: "Propose a task, or record outside work",
    access: ["agent"],
    body: z.object({
      id: made.id.describe("Your own name for it. Without it, one is made and comes back"),
      title: made.title,
      detail: edit.detail,
      description: edit.detail.describe("Another name for `detail`"),
      priority: priority.describe("`urgent`, `high`, `medium` or `low`"),
      status: wordInput
        .default("awaiting_approval")
        .describe("`in-progress` or `done` records outside work. From a key, any other awaits approval"),
      source: made.source.describe("`board:<id>` links it to that post"),
      assignee: made.assignee.describe("By default, `council`"),
      post_title: made.postTitle,
      batch_id: made.batchId,
    }),
    replies: {
      200: ["A task has this id already, and is unchanged", ok],
      201: ["It is stored", ok.extend({ id: text.optional() })],
    },
    async handle({ api, body: { detail, description, status, post_title, batch_id, ...task } }) {
      const { id, created } = await api.devTasks.create({
        ...task,
        ...splitDetail(detail || description || ""),
        status: made.status.safeParse(fromWire(status)).data,
        postTitle: post_title,
        batchId: batch_id,
      });
      return created ? [201, task.id ? OK : { ...OK, id }] : [200, OK];
    },
  }),

  route({
    call: "GET /dev-tasks/:id",
    summary: "Read a task",
    access: ["reader"],
    replies: { 200: ["The task", taskRow] },
    handle: async ({ api, id }) => [200, toTaskRow(await api.devTasks.get({ id }))],
  }),

  route({
    call: "PATCH /dev-tasks/:id",
    summary: "Move a task on, log its progress, estimate it or reword it",
    notes:
      "A call does one of these: the first of `status`, `log_entry`, the estimates and the text that it has. A run's token may only log.",
    access: ["agent", "run"],
    body: patch,
    replies: { 200: ["The task after a new status or text, and otherwise `ok`", z.union([taskRow, ok])] },
    refusals: { owner_decides: 400, task_cannot_move: 409, task_started: 409 },
    async handle({ api: { devTasks }, id, body }) {
      const has = (fields: object): boolean => Object.values(fields).some((value) => value !== undefined);
      const estimates = {
        expectedImpact: body.expected_impact,
        difficulty: body.difficulty,
        estimatedMinutes: body.estimated_minutes,
      };
      const words = {
        title: body.title,
        priority: body.priority,
        ...(body.detail !== undefined && splitDetail(body.detail)),
      };
      if (body.status) {
        await devTasks.move({
          ...{
            id,
            status: body.status,
            text: words,
            log: body.log_entry,
            rejectionNote: body.rejection_note,
          },
          ...{ resultSummary: body.result_summary, changedFiles: body.changed_files },
          ...{ actualImpact: body.actual_impact, impactAreas: body.impact_areas },
        });
      } else if (body.log_entry !== undefined) {
        await devTasks.log({ id, message: body.log_entry });
        return [200, OK];
      } else if (has(estimates)) {
        await devTasks.estimate({ id, ...estimates });
        return [200, OK];
      } else if (has(words)) {
        await devTasks.edit({ id, ...words });
      } else {
        throw new TRPCError({ code: "BAD_REQUEST", message: "status: is required" });
      }
      return [200, toTaskRow(await devTasks.get({ id }))];
    },
  }),

  route({
    call: "DELETE /dev-tasks/:id",
    summary: "Delete a task",
    access: ["owner"],
    replies: { 200: ["It is gone", ok] },
    refusals: { task_stays: 409 },
    async handle({ api, id }) {
      await api.devTasks.delete({ id });
      return [200, OK];
    },
  }),
];
