// Makes a call that has been allowed. It is marked as running first, so that a crash cannot have it made twice.
import type { ToolCall } from "@jarvis/db";
import type { Context } from "../context.ts";
import { handleJob, type JobHandler, type JobRun } from "../jobs/define.ts";
import { Postponed, Trouble } from "../jobs/trouble.ts";
import { dismissFailures } from "../jobs/watched.ts";
import { postponeIfPaused } from "../models/paused.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { runCallJob } from "./jobs.ts";
import { callSubject, failure, type Move, moveCall } from "./move.ts";
import { type Grant, grantFor } from "./permissions.ts";
import { type Tool, ToolFailure } from "./tool.ts";

const INTERRUPTED: Move = {
  state: "interrupted",
  result: [{ text: "It was stopped while it ran, so it may or may not have had its effect." }],
};

export async function carryOut(ctx: Context, run: JobRun, id: string): Promise<void> {
  const claimed = await write(ctx, (w) => claim(w, id));
  if (!claimed) return;
  const { call, tool } = claimed;
  const asAgent: Context = { ...ctx, actor: { kind: "agent", agentId: call.agentId } };
  const unheard = Boolean(call.decidedBy && tool.informs);
  let move: Move;
  try {
    const result = await tool.run(asAgent, tool.input.parse(call.arguments), { call, run });
    move = { state: "done", result, unheard };
  } catch (error) {
    if (run.signal.aborted || error instanceof Postponed) throw error;
    move = { state: "failed", result: [{ text: messageOf(ctx, error) }], unheard };
  }
  await write(ctx, (w) => moveCall(w, call, move));
}

async function claim(w: Write, id: string): Promise<{ call: ToolCall; tool: Tool } | null> {
  const call = await w.db.toolCall.findFirst({ where: { id, state: { in: ["allowed", "running"] } } });
  if (!call) return null;
  // What the owner has confirmed is the owner's own act.
  if (call.decidedBy !== "owner") await postponeIfPaused(w, call.agentId);
  const grant = await grantFor(w, call);
  if (grant && isCovered(call, grant) && (call.state === "allowed" || grant.tool.repeatable)) {
    await w.db.toolCall.update({ where: { id }, data: { state: "running" } });
    return { call, tool: grant.tool };
  }
  const unmade: Move = { state: grant ? "waiting" : "denied" };
  await moveCall(w, call, call.state === "running" ? INTERRUPTED : unmade);
  return null;
}

/** The owner may have tightened the permission since the call was allowed. */
function isCovered({ decidedBy }: ToolCall, { level, approverId }: Grant): boolean {
  return decidedBy === "owner" || level === "auto" || (decidedBy !== null && decidedBy === approverId);
}

export function messageOf(ctx: Context, error: unknown): string {
  if (error instanceof Refusal || error instanceof ToolFailure || error instanceof Trouble)
    return error.message;
  ctx.log.error({ err: error }, "A tool threw");
  return "It failed inside Jarvis Bridge. The server's log has the cause.";
}

/** For an errand that has ended early, with the errands of its calls. What waits for a decision goes on waiting. */
export async function abandonCalls(w: Write, errandId: string): Promise<void> {
  for (const call of await w.db.toolCall.findMany({ where: { errandId, decidedBy: null } })) {
    if (call.state === "allowed") await moveCall(w, call, failure("The answer ended before it was made."));
    if (call.state !== "running") continue;
    await moveCall(w, call, INTERRUPTED);
    await abandonCalls(w, call.id);
  }
}

/** Once the owner has pressed Stop, no approver lets one of the errand's calls through. */
export async function recallFromReview(w: Write, errandId: string): Promise<void> {
  for (const call of await w.db.toolCall.findMany({ where: { errandId, state: "reviewing" } }))
    await moveCall(w, call, { state: "waiting" });
}

export const runCallHandler: JobHandler = handleJob(runCallJob, {
  run: (ctx, { id }, run) => carryOut(ctx, run, id),
  async onFailed(w, { id }, { message }) {
    const call = await w.db.toolCall.findFirst({ where: { id, state: { in: ["allowed", "running"] } } });
    if (call) await moveCall(w, call, call.state === "running" ? INTERRUPTED : failure(message));
    // The call is what the owner is shown, and a retry would find nothing to do.
    await dismissFailures(w, callSubject(id));
  },
});
