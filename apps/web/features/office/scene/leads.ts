import type { OfficeState } from "@/lib/types";
import { centreOf, distance, type Point } from "../map/grid";
import { roomAt } from "../map/walls";
import type { Person } from "./people";

/** Across a desk is near enough. */
const EARSHOT = 2.3;

export type Resident = OfficeState["agents"][number];

export function isLead({ rooms }: OfficeState, agent: Resident): boolean {
  return rooms.some(({ id, leadId }) => id === agent.room && leadId === agent.id);
}

/** The nearest team lead who can be talked to from this tile, which is never through a wall. */
export function leadBeside(state: OfficeState, people: Person[], tile: Point): Resident | undefined {
  const roomOf = (at: Point): string | undefined => roomAt(centreOf({ ...at, width: 1, height: 1 }));
  return people
    .filter((person) => distance(person.tile, tile) <= EARSHOT && roomOf(person.tile) === roomOf(tile))
    .sort((a, b) => distance(a.tile, tile) - distance(b.tile, tile))
    .flatMap(({ id }) => state.agents.filter((agent) => agent.id === id && isLead(state, agent)))[0];
}
