// What the server lets the owner do to a task, so that nothing is offered that it would refuse.
import type { Task } from "@/lib/types";

export function isAwaiting({ status }: Task): boolean {
  return status === "awaiting_approval";
}

export function hasOpenBuild({ build }: Task): boolean {
  return build !== null && !["merged", "failed", "cancelled"].includes(build.state);
}

export function canEdit({ status }: Task): boolean {
  return status !== "in_progress" && status !== "done";
}

export function canReopen(task: Task): boolean {
  return !isAwaiting(task) && !hasOpenBuild(task);
}

export function canDelete({ status }: Task): boolean {
  return status === "awaiting_approval" || status === "rejected" || status === "failed";
}

export function hasRun({ status }: Task): boolean {
  return status === "in_progress" || status === "done" || status === "failed";
}
