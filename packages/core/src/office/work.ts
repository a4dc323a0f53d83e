// Who is at work on a task, and who waits at the owner's door.
import { StepKind } from "@jarvis/db";
import { z } from "zod";
import type { Reader } from "../context.ts";
import { leadOf, type Resident } from "./rooms.ts";
import { readTaskAgents, TASK_FIELDS } from "./task-agent.ts";

const SHOWN = 50;

const taskItem = z.object({ taskId: z.string(), title: z.string(), agentId: z.string() });

export const work = z.object({
  /** `step` is null where an outside agent has the task. */
  working: z.array(taskItem.extend({ step: z.enum(StepKind).nullable() })),
  /** Oldest first. */
  waiting: z.array(taskItem.extend({ kind: z.enum(["approval", "build"]) })),
  waitingTotal: z.int(),
});

export async function readWork(r: Reader, residents: Resident[]): Promise<z.output<typeof work>> {
  const { build, devTask } = r.db;
  const task = { select: TASK_FIELDS };
  const oldest = { orderBy: { seq: "asc" }, take: SHOWN } as const;
  const [isParked, awaitsApproval] = [{ state: "parked" }, { status: "awaiting_approval" }] as const;

  const running = await build.findMany({
    where: { state: "running" },
    select: { step: true, task },
    ...oldest,
  });
  const outside = await devTask.findMany({
    where: { status: "in_progress", OR: [{ projectId: null }, { outsideWork: true }] },
    orderBy: { seq: "desc" },
    take: SHOWN,
    ...task,
  });
  const parked = await build.findMany({
    where: isParked,
    select: { task, createdAt: true, steps: { orderBy: { id: "desc" }, take: 1, select: { endedAt: true } } },
    ...oldest,
  });
  const proposed = await devTask.findMany({ where: awaitsApproval, ...task, ...oldest });

  const working = [...running, ...outside.map((task) => ({ task, step: null }))];
  const waiting = [
    ...proposed.map((task) => ({ task, kind: "approval" as const, since: task.createdAt })),
    ...parked.map(({ task, steps, createdAt }) => ({
      ...{ task, kind: "build" as const },
      since: steps[0]?.endedAt ?? createdAt,
    })),
  ]
    .sort((a, b) => a.since.localeCompare(b.since))
    .slice(0, SHOWN);

  const tasks = [...working, ...waiting].map(({ task }) => task);
  const agentOf = await readTaskAgents(r, tasks, residents);
  const reviewer = leadOf("qa", residents);
  return {
    working: working.map(({ task, step }) => ({
      ...{ taskId: task.id, title: task.title, step },
      agentId: step === "review" && reviewer ? reviewer.id : agentOf(task),
    })),
    waiting: waiting.map(({ task, kind }) => ({
      taskId: task.id,
      title: task.title,
      agentId: agentOf(task),
      kind,
    })),
    waitingTotal: (await devTask.count({ where: awaitsApproval })) + (await build.count({ where: isParked })),
  };
}
