import { TaskStatus } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context } from "../context.ts";
import { idInput, LIMITS, lineInput, requiredLine } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { buildPlan, planFields } from "./built-here.ts";
import { loadTask, taskSubject } from "./load.ts";
import { isOwnersCall, moveTo } from "./move.ts";
import { insertTask } from "./propose.ts";
import { taskText } from "./rewrite.ts";

export const createTaskInput = z.object({
  /** A script's own name for the task. If a task has it already, nothing changes. */
  id: requiredLine(LIMITS.id).optional(),
  title: taskText.shape.title,
  detail: taskText.shape.detail.default(""),
  doneWhen: taskText.shape.doneWhen.default(""),
  priority: taskText.shape.priority.default("medium"),
  /** From a key, `approved` and `rejected` are stored as `awaiting_approval`. */
  status: z.enum(TaskStatus).exclude(["failed"]).default("awaiting_approval"),
  /** `board:<id>` also links the task to that post, if there is one. */
  source: lineInput(LIMITS.id).default(""),
  assignee: requiredLine(LIMITS.name).optional(),
  postId: idInput.optional(),
  postTitle: lineInput(LIMITS.title).optional(),
  batchId: lineInput(LIMITS.id).optional(),
  ...buildPlan.shape,
});
export const createdTask = z.object({ id: z.string(), created: z.boolean() });

/** The post that a `source` of `board:<id>` names. */
export function postIdIn(source: string): string | undefined {
  return /^board:(.+)/.exec(source)?.[1];
}

export function createTask(
  ctx: Context,
  { id = nanoid(), status, postId, ...fields }: z.output<typeof createTaskInput>,
): Promise<z.output<typeof createdTask>> {
  return write(ctx, async (w) => {
    if (await w.db.devTask.findUnique({ where: { id }, select: { id: true } })) return { id, created: false };
    const named = postId ?? postIdIn(fields.source);
    const post = named ? await w.db.post.findUnique({ where: { id: named }, select: { id: true } }) : null;
    if (postId && !post) throw new Refusal("post_not_found");

    const outsideWork = status === "in_progress" || status === "done";
    const run = outsideWork && {
      status,
      outsideWork,
      [status === "done" ? "completedAt" : "startedAt"]: w.now,
    };
    // It goes on from any deleted task of that id, so that a page which still shows that one cannot approve this.
    const revision = 1 + (await w.db.event.count({ where: { subject: taskSubject(id) } }));
    await insertTask(w, {
      ...fields,
      ...(await planFields(w, fields)),
      ...run,
      id,
      revision,
      postId: post?.id,
    });
    if (isOwnersCall(status) && w.actor.kind === "owner")
      await moveTo(w, await loadTask(w, { id }), { status });
    return { id, created: true };
  });
}
