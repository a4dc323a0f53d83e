// The one way in which a call changes its state.
import type { CallState, ToolCall } from "@jarvis/db";
import { nanoid } from "nanoid";
import type { JobKind } from "../jobs/define.ts";
import { enqueue } from "../jobs/queue.ts";
import { LIMITS } from "../limits.ts";
import { clip } from "../text/clip.ts";
import type { Write } from "../write.ts";
import { goOnJob, reviewCallJob, runCallJob } from "./jobs.ts";
import type { Finding } from "./tool.ts";

export const OPEN: CallState[] = ["waiting", "reviewing", "allowed", "running"];

export function callSubject(id: string): string {
  return `call:${id}`;
}

export type Move =
  | { state: "waiting"; note?: string }
  | { state: "reviewing"; approverId: string }
  | { state: "allowed" | "denied"; decidedBy?: string; note?: string }
  | { state: "done" | "failed" | "interrupted"; result: Finding[]; unheard?: boolean };

export function failure(text: string): Move {
  return { state: "failed", result: [{ text }] };
}

/** The caller has read the call in this write. */
export async function moveCall(w: Write, { id, decidedBy }: ToolCall, move: Move): Promise<void> {
  const { approverId, result, ...fields } = { approverId: "", result: undefined, ...move };
  const isOver = !OPEN.includes(move.state);
  const isLate = decidedBy !== null && (move.state === "failed" || move.state === "interrupted");
  const call = await w.db.toolCall.update({
    where: { id },
    data: {
      ...fields,
      ...(move.state === "waiting" && { decidedBy: null }),
      ...(result && { result: bounded(w, result) }),
      unseen: isLate,
      ...(isOver && { endedAt: w.now }),
    },
  });

  const [subject, about] = [callSubject(id), { title: call.title, tool: call.tool }];
  const later = (job: JobKind<{ id: string }>, payload: { id: string }): Promise<void> =>
    enqueue(w, job, { key: `${job.name}:${nanoid()}`, subject, payload });
  const decider = call.decidedBy === "owner" ? undefined : (call.decidedBy ?? "system");
  switch (move.state) {
    case "waiting":
      return w.emit("tool.waiting", subject, about, call.agentId);
    case "reviewing":
      w.emit("tool.sent_to_approver", subject, { ...about, agentId: approverId }, call.agentId);
      return later(reviewCallJob, { id });
    case "allowed":
      // Then the loop that asked for it makes it.
      if (!call.decidedBy) return w.emit("tool.called", subject, about, call.agentId);
      w.emit("tool.allowed", subject, about, decider);
      return later(runCallJob, { id });
    case "denied":
      w.emit("tool.denied", subject, about, decider);
      break;
    case "done":
      w.emit("tool.done", subject, about, call.agentId);
      break;
    default:
      w.emit(isLate ? "tool.failed_late" : "tool.failed", subject, about, call.agentId);
  }
  if (await hasUnheard(w, call.errandId)) await later(goOnJob, { id: call.errandId });
}

/** Whether the agent has results to go on from, and no more to wait for. */
export async function hasUnheard(w: Write, errandId: string): Promise<boolean> {
  const calls = await w.db.toolCall.findMany({ where: { errandId }, select: { state: true, unheard: true } });
  return calls.some(({ unheard }) => unheard) && !calls.some(({ state }) => OPEN.includes(state));
}

function bounded(w: Write, findings: Finding[]): Finding[] {
  const kept: Finding[] = [];
  let left: number = LIMITS.toolResult;
  for (const { link, text } of findings) {
    if (left <= 0) return [...kept, { text: `… and ${findings.length - kept.length} more.` }];
    kept.push({ ...(link && { link }), text: clip(w.scrubber.scrub(text), left).toWellFormed() });
    left -= text.length + (link ? link.title.length + link.href.length : 0);
  }
  return kept;
}
