// What is so in a room, from code alone.
import { Outcome, TaskStatus, Verdict } from "@jarvis/db";
import { z } from "zod";
import { LATEST_ROUND } from "../../board/debate/load.ts";
import { isDecision } from "../../board/debate/tally.ts";
import type { Context, Reader } from "../../context.ts";
import { type CronView, listCrons } from "../../crons/list.ts";
import { runView } from "../../crons/runs.ts";
import { openDebate, readOpenDebates } from "../debates.ts";
import { machineLoad } from "../load/sampler.ts";
import { jobsOf, leadOf, readResidents, type Resident, type RoomId, roomId } from "../rooms.ts";
import { readTodaysSpend, todaysSpend } from "../spend.ts";
import { readTaskAgents, TASK_FIELDS } from "../task-agent.ts";

const SHOWN = { jobs: 8, tasks: 8, decisions: 4 };
/** A room's tasks and decisions are picked from this many of the company's latest. */
const SEARCHED = 50;
/** In the order of the list. */
const OPEN: TaskStatus[] = ["in_progress", "awaiting_approval", "failed", "approved"];

/** The rooms that are told of the whole company's, and not only of their own people's. */
const HAVE_ALL = {
  jobs: ["executive", "concierge", "server"],
  tasks: ["executive", "concierge"],
  debates: ["executive", "concierge", "meeting"],
  decisions: ["executive", "meeting", "archive"],
  load: ["sre", "server"],
  spend: ["executive", "finance"],
} satisfies Record<string, RoomId[]>;

const person = z.object({ id: z.string(), name: z.string(), role: z.string() });

export const roomFacts = z.object({
  room: roomId,
  lead: person.nullable(),
  members: z.array(person),
  jobs: z.object({ total: z.int(), failing: z.int(), paused: z.int() }),
  failingJobs: z.array(
    z.object({
      ...{ id: z.string(), name: z.string(), sample: z.boolean() },
      run: runView.pick({ id: true, trigger: true, cause: true, exitCode: true, message: true }).nullable(),
    }),
  ),
  /** Those that are neither done nor rejected. */
  tasks: z.array(
    z.object({ id: z.string(), title: z.string(), status: z.enum(TaskStatus), agentId: z.string() }),
  ),
  debates: z.array(openDebate.pick({ postId: true, title: true, stage: true, paused: true })),
  decisions: z.array(
    z.object({
      ...{ postId: z.string(), title: z.string(), summary: z.string() },
      ...{ verdict: z.enum(Verdict).nullable(), choice: z.string().nullable() },
      outcome: z.enum(Outcome).nullable(),
    }),
  ),
  /** These two are the owner's alone, and only some rooms have them. */
  load: machineLoad.nullable(),
  spend: todaysSpend.nullable(),
});
export type RoomFacts = z.output<typeof roomFacts>;

function hasAll(room: RoomId, topic: keyof typeof HAVE_ALL): boolean {
  return HAVE_ALL[topic].some((listed) => listed === room);
}

export function hasPrivateFacts(room: RoomId): boolean {
  return hasAll(room, "load") || hasAll(room, "spend");
}

/** Failing jobs first. */
export async function readRoomJobs(r: Reader, room: RoomId): Promise<CronView[]> {
  const all = await listCrons(r);
  return hasAll(room, "jobs") ? all : jobsOf(room, all);
}

export async function readFacts(ctx: Context, room: RoomId): Promise<RoomFacts> {
  const residents = await readResidents(ctx);
  const members = residents.filter((agent) => agent.room === room);
  const concerns = (topic: keyof typeof HAVE_ALL, people: { agentId: string }[]): boolean =>
    hasAll(room, topic) || people.some(({ agentId }) => members.some(({ id }) => id === agentId));
  const mayRead = (topic: "load" | "spend"): boolean =>
    hasAll(room, topic) && (ctx.actor.kind === "owner" || ctx.actor.kind === "system");

  const jobs = await readRoomJobs(ctx, room);
  const failing = jobs.filter(({ state }) => state === "failing");
  const decisions = (await readLatestDecisions(ctx)).filter(({ seats }) => concerns("decisions", seats));
  return roomFacts.parse({
    ...{ room, members, lead: leadOf(room, residents) ?? null },
    jobs: { total: jobs.length, failing: failing.length, paused: jobs.filter(({ paused }) => paused).length },
    failingJobs: failing
      .slice(0, SHOWN.jobs)
      .map(({ id, name, sample, lastFailure }) => ({ id, name, sample, run: lastFailure })),
    tasks: (await readOpenTasks(ctx, residents))
      .filter((task) => concerns("tasks", [task]))
      .slice(0, SHOWN.tasks),
    debates: (await readOpenDebates(ctx)).filter(({ seats }) => concerns("debates", seats)),
    decisions: decisions.slice(0, SHOWN.decisions),
    load: mayRead("load") ? await ctx.load.read() : null,
    spend: mayRead("spend") ? await readTodaysSpend(ctx) : null,
  } satisfies RoomFacts);
}

async function readOpenTasks(r: Reader, residents: Resident[]): Promise<RoomFacts["tasks"]> {
  const latest = { orderBy: { seq: "desc" }, take: SEARCHED, select: TASK_FIELDS } as const;
  const tasks = (
    await Promise.all(OPEN.map((status) => r.db.devTask.findMany({ where: { status }, ...latest })))
  ).flat();
  const agentOf = await readTaskAgents(r, tasks, residents);
  return tasks.map((task) => ({ ...task, agentId: agentOf(task) }));
}

async function readLatestDecisions(
  r: Reader,
): Promise<(RoomFacts["decisions"][number] & { seats: { agentId: string }[] })[]> {
  const rows = await r.db.resolution.findMany({
    where: { number: { gt: 0 } },
    orderBy: { number: "desc" },
    take: SEARCHED,
    include: {
      debate: {
        select: {
          ...{ postId: true, seats: { select: { agentId: true } } },
          post: { select: { title: true, debates: LATEST_ROUND } },
        },
      },
    },
  });
  // One that a later round has replaced no longer stands.
  return rows
    .filter((row) => isDecision(row) && row.debate.post.debates[0]?.id === row.debateId)
    .map(({ debate: { postId, post, seats }, ...resolution }) => ({
      ...resolution,
      postId,
      title: post.title,
      seats,
    }));
}
