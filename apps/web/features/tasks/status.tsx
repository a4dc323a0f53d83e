import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/badge";
import { messages as buildMessages } from "@/features/builds/messages";
import { BuildBadge } from "@/features/builds/status";
import { useMessages } from "@/lib/i18n";
import type { Task } from "@/lib/types";
import { messages } from "./messages";
import { hasOpenBuild } from "./rules";

const TONES: Record<Task["status"], Tone> = {
  awaiting_approval: "warn",
  approved: "good",
  in_progress: "accent",
  done: "good",
  failed: "bad",
  rejected: "neutral",
};

/** While a task is being built, where its build stands says more than its status. */
export function StatusBadge({ task }: { task: Task }): ReactNode {
  const t = useMessages(messages);
  const { reverted } = useMessages(buildMessages);
  if (task.build?.reverts && task.build.state === "merged") return <Badge tone="neutral">{reverted}</Badge>;
  if (task.build && hasOpenBuild(task)) return <BuildBadge build={task.build} />;
  return <Badge tone={TONES[task.status]}>{t.statuses[task.status]}</Badge>;
}
