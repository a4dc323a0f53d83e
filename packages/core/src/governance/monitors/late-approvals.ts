// Each approval is in "Needs you" already. This is one item for all that are late, and says how late.
import { DAY, later } from "../../clock.ts";
import { LIMITS } from "../../limits.ts";
import { taskSubject } from "../../tasks/load.ts";
import type { Look, Monitor } from "../monitor.ts";
import { recentEvents } from "../recent.ts";

/** Longer than a weekend. */
const DAYS = 3;

interface Awaited {
  subject: string;
  title: string;
  since: string;
}

export const lateApprovals: Monitor = {
  wakesOn: [
    ...(["task.proposed", "task.reopened", "task.approved", "task.rejected", "task.deleted"] as const),
    ...(["debate.started", "post.deleted", "data.imported"] as const),
    ...(["build.needs_you", "build.answered", "build.spec_approved", "build.sent_back"] as const),
    ...(["build.merge_asked", "build.cancelled", "tool.waiting", "tool.allowed", "tool.denied"] as const),
  ],
  async find(look) {
    const awaited = [...(await tasks(look)), ...(await builds(look)), ...(await toolCalls(look))]
      .map((each) => ({ ...each, lateAt: later(each.since, DAYS * DAY) }))
      .sort((a, b) => a.since.localeCompare(b.since));
    const late = awaited.filter(({ lateAt }) => lateAt <= look.now);
    const next = awaited[late.length];
    if (next) look.againAt(next.lateAt);
    const [oldest] = late;
    if (!oldest) return [];
    const { subject, title } = oldest;
    const at = late.at(-1)?.lateAt ?? look.now;
    return [
      { key: "all", subject, at, say: (words) => words.late({ count: late.length, days: DAYS, title }) },
    ];
  },
};

async function tasks(look: Look): Promise<Awaited[]> {
  const waiting = await look.db.devTask.findMany({
    where: { status: "awaiting_approval", OR: [{ postId: null }, { post: { sample: false } }] },
    select: { id: true, title: true, createdAt: true },
    orderBy: { seq: "asc" },
    take: LIMITS.batch,
  });
  const reopened = await recentEvents(look, "task.reopened", DAYS * DAY);
  // What is older than an import has waited here only since then.
  const [imported] = await recentEvents(look, "data.imported", DAYS * DAY);
  return waiting.map(({ id, title, createdAt }) => {
    const subject = taskSubject(id);
    const arrivedAt = imported && imported.at > createdAt ? imported.at : createdAt;
    return { subject, title, since: reopened.find((event) => event.subject === subject)?.at ?? arrivedAt };
  });
}

async function builds({ db }: Look): Promise<Awaited[]> {
  const parked = await db.build.findMany({
    where: { state: "parked" },
    select: {
      createdAt: true,
      task: { select: { id: true, title: true } },
      steps: { orderBy: { id: "desc" }, take: 1, select: { endedAt: true } },
    },
  });
  return parked.map(({ task, steps, createdAt }) => ({
    subject: taskSubject(task.id),
    title: task.title,
    since: steps[0]?.endedAt ?? createdAt,
  }));
}

async function toolCalls({ db }: Look): Promise<Awaited[]> {
  const waiting = await db.toolCall.findMany({
    where: { state: "waiting" },
    select: { subject: true, tool: true, createdAt: true },
  });
  return waiting.map(({ subject, tool, createdAt }) => ({ subject, title: tool, since: createdAt }));
}
