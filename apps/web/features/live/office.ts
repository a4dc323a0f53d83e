// The office is open all day, so its queries go stale by the type of an event and not by its area.
import type { EventArea, EventPayloads } from "@jarvis/api";

type Cause = EventArea | keyof EventPayloads;

const STATE: Cause[] = [
  ...(["debate", "post.commented", "post.edited", "post.deleted", "job.failed", "job.retried"] as const),
  ...(["agent.hired", "agent.fired", "agent.edited", "agent.rolled_back", "agent.tier_changed"] as const),
  ...(["task.proposed", "task.edited", "task.approved", "task.rejected", "task.reopened"] as const),
  ...(["task.recorded", "task.started", "task.done", "task.failed", "task.deleted", "build"] as const),
  ...(["cron", "cron_run.caught_up", "project.removed", "sample", "governance"] as const),
];

const SPEND: Cause[] = ["model", "build.step_ended", "project.tested", "office.stopped", "settings.changed"];

const CAUSES: Record<string, Cause[]> = {
  "office.state": STATE,
  "office.spend": SPEND,
  "office.commits": ["build.merged", "build.reverted", "project.added", "project.edited", "project.removed"],
  "office.briefing": [
    ...[...STATE, ...SPEND],
    ...([
      "office.briefing_asked",
      "office.briefed",
      "job.waiting",
      "decision.answered",
      "cron_run.failed",
    ] as const),
  ],
  "office.chat": [
    ...(["office.asked", "office.answered", "office.stopped", "office.failed", "office.escalated"] as const),
    ...(["office.continued", "tool", "job.waiting", "post.deleted", "task.deleted"] as const),
  ],
};

export function officeStaleAfter(type: string): string[] {
  const isCause = (cause: Cause): boolean => type === cause || type.startsWith(`${cause}.`);
  return Object.entries(CAUSES).flatMap(([procedure, causes]) => (causes.some(isCause) ? procedure : []));
}
