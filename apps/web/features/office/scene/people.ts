// Where each agent is, and why.
import type { OfficeDebate, OfficeState } from "@/lib/types";
import { MEETING_SEATS, type MeetingSeat, QUEUE, STANDING_ROOM } from "../map/fixtures";
import type { Furnishing } from "../map/furnish";
import { type Area, type Facing, holds, indexOf, type Point, tilesOf } from "../map/grid";
import { doorstepOf, DOORWAYS } from "../map/walls";

export type Doing =
  | {
      kind: "debating";
      debate: OfficeDebate;
      seat: OfficeDebate["seats"][number];
      bubble: MeetingSeat["bubble"];
    }
  | { kind: "building"; task: OfficeState["working"][number] }
  | { kind: "waiting"; tasks: OfficeState["waiting"] }
  | { kind: "free" };

export interface Place {
  tile: Point;
  facing: Facing;
  pose: "stand" | "sit" | "type" | "wait";
}

export interface Person extends Place {
  id: string;
  doing: Doing;
}

/**
 * Nobody can be in two places. An argument comes first, then work at the desk, then the queue. A panel that
 * has had its say stays in the meeting room only as far as it has nothing else to do. Whoever is paused does
 * none of it, and sits still at its desk.
 */
export function placePeople(
  state: OfficeState,
  debate: OfficeDebate | undefined,
  { desks, open }: Furnishing,
): Person[] {
  const floorOf = (area: Area): Point[] => tilesOf(area).filter((tile) => open.has(indexOf(tile)));
  const queue = floorOf(QUEUE).filter((tile) => !DOORWAYS.some((door) => holds(doorstepOf(door), tile)));
  const people = new Map<string, Person>();
  const deskOf = new Map(desks.map(({ agentId, seat }) => [agentId, seat]));
  const isFree = (id: string): boolean => deskOf.has(id) && !people.has(id);

  function seatPanel(debate: OfficeDebate): void {
    const standing = floorOf(STANDING_ROOM);
    for (const [i, seat] of debate.seats.filter(({ absent }) => !absent).entries()) {
      const chair = MEETING_SEATS[i];
      const tile = chair ?? standing[i - MEETING_SEATS.length];
      // One that has been fired has no desk, and still finishes its round.
      if (!tile || people.has(seat.agentId)) continue;
      const doing: Doing = { kind: "debating", debate, seat, bubble: chair?.bubble };
      const place = { tile, facing: chair?.facing ?? "down", pose: chair ? "sit" : "stand" } as const;
      people.set(seat.agentId, { id: seat.agentId, ...place, doing });
    }
  }

  function sitAtDesk(id: string): void {
    const tile = deskOf.get(id);
    if (tile && isFree(id))
      people.set(id, { id, tile, facing: "down", pose: "sit", doing: { kind: "free" } });
  }

  for (const { id, condition } of state.agents) if (condition === "paused") sitAtDesk(id);
  if (debate && isArguing(debate)) seatPanel(debate);
  for (const task of state.working) {
    const tile = deskOf.get(task.agentId);
    if (!tile || !isFree(task.agentId)) continue;
    people.set(task.agentId, {
      id: task.agentId,
      tile,
      facing: "down",
      pose: "type",
      doing: { kind: "building", task },
    });
  }
  for (const { agentId: id } of state.waiting) {
    const tile = isFree(id) ? queue.shift() : undefined;
    const tasks = state.waiting.filter(({ agentId }) => agentId === id);
    if (tile) people.set(id, { id, tile, facing: "down", pose: "wait", doing: { kind: "waiting", tasks } });
  }
  if (debate) seatPanel(debate);
  for (const { agentId } of desks) sitAtDesk(agentId);
  // The marks keep their order, and so the keyboard its place, whatever people do.
  return [...people.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

function isArguing({ stage, paused }: OfficeDebate): boolean {
  return stage !== "drafted" && !paused;
}
