// Whose task it is. Few tasks name an agent, so the rest follows from what is stored, and comes out the same each time.
import type { DevTask } from "@jarvis/db";
import { SYNTHESIZER_ID } from "../agents/roster.ts";
import { dissenters } from "../board/debate/tally.ts";
import type { Reader } from "../context.ts";
import type { Resident } from "./rooms.ts";

export const TASK_FIELDS = {
  ...{ seq: true, id: true, title: true, status: true },
  ...{ assignee: true, postId: true, createdAt: true },
} as const;
export type OfficeTask = Pick<DevTask, keyof typeof TASK_FIELDS>;

/** Returns what names the agent of any of `tasks`. */
export async function readTaskAgents(
  r: Reader,
  tasks: OfficeTask[],
  residents: Resident[],
): Promise<(task: OfficeTask) => string> {
  const rounds = await r.db.debate.findMany({
    where: { postId: { in: tasks.flatMap(({ postId }) => postId ?? []) } },
    orderBy: { round: "desc" },
    select: {
      postId: true,
      startedAt: true,
      seats: { orderBy: { seq: "asc" }, select: { agentId: true, stance: true, choice: true } },
      resolution: { select: { verdict: true, choice: true } },
    },
  });
  const employed = new Set(residents.map(({ id }) => id));
  const sre = residents.filter(({ room }) => room === "sre").map(({ id }) => id);

  return ({ seq, assignee, postId, createdAt }) => {
    const { seats = [], resolution } =
      rounds.find((round) => round.postId === postId && round.startedAt <= createdAt) ?? {};
    const against = resolution ? dissenters(seats, resolution) : [];
    const backers = seats.filter((seat) => seat.stance !== null && !against.includes(seat));
    const candidates =
      [[assignee], ...[backers, seats].map((some) => some.map(({ agentId }) => agentId)), sre]
        .map((ids) => ids.filter((id) => employed.has(id)))
        .find((ids) => ids.length > 0) ?? [];
    // A post's tasks are made together, so their numbers deal them out in turn.
    return candidates[seq % candidates.length] ?? SYNTHESIZER_ID;
  };
}
