// Work that has begun, that nothing will move on, and that nothing else in "Needs you" names.
import { ROUND_JOBS } from "../../board/debate/jobs.ts";
import { RUNNING_STAGES } from "../../board/debate/load.ts";
import { HOUR, later } from "../../clock.ts";
import { postSubject } from "../../events/types.ts";
import { taskSubject } from "../../tasks/load.ts";
import type { Finding, Look, Monitor } from "../monitor.ts";

const HOURS = 6;
const MOST = 20;

export const stuck: Monitor = {
  wakesOn: [
    ...([
      "task.started",
      "task.recorded",
      "task.logged",
      "task.done",
      "task.failed",
      "task.reopened",
      "task.deleted",
    ] as const),
    ...([
      "debate.concluding",
      "debate.started",
      "debate.resolved",
      "debate.abandoned",
      "post.deleted",
    ] as const),
    ...(["job.dismissed", "job.retried"] as const),
  ],
  find: async (look) => [...(await silentTasks(look)), ...(await deadRounds(look))],
};

/** A build has limits of its own, and what the owner does by hand takes as long as it takes. */
async function silentTasks(look: Look): Promise<Finding[]> {
  const tasks = await look.db.devTask.findMany({
    where: { status: "in_progress", projectId: null },
    select: { id: true, title: true },
    orderBy: { seq: "desc" },
    take: MOST,
  });
  const found: Finding[] = [];
  for (const { id, title } of tasks) {
    const subject = taskSubject(id);
    const start = await look.db.event.findFirst({
      where: { subject, type: { in: ["task.started", "task.recorded"] } },
      orderBy: { id: "desc" },
    });
    if (start?.actor.startsWith("key:"))
      found.push(...(await ifSilent(look, subject, (words) => words.silentTask({ title, hours: HOURS }))));
  }
  return found;
}

/** Their time is up, but their steps failed, and the failures have been dismissed. */
async function deadRounds(look: Look): Promise<Finding[]> {
  const rounds = await look.db.debate.findMany({
    where: { stage: { in: RUNNING_STAGES }, concluding: true },
    select: { postId: true, post: { select: { title: true } } },
    take: MOST,
  });
  const found: Finding[] = [];
  for (const { postId, post } of rounds) {
    const subject = postSubject(postId);
    const inHand = await look.db.job.findFirst({
      where: {
        subject,
        state: { in: ["pending", "running", "failed"] },
        dismissed: false,
        kind: { in: ROUND_JOBS },
      },
    });
    if (!inHand)
      found.push(...(await ifSilent(look, subject, (words) => words.deadRound({ ...post, hours: HOURS }))));
  }
  return found;
}

async function ifSilent(look: Look, subject: string, say: Finding["say"]): Promise<Finding[]> {
  const last = await look.db.event.findFirst({ where: { subject }, orderBy: { id: "desc" } });
  if (!last) return [];
  const at = later(last.at, HOURS * HOUR);
  if (at <= look.now) return [{ key: subject, subject, at, say }];
  look.againAt(at);
  return [];
}
