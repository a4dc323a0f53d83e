// Who sits where, and who answers for each room.
import { Tier } from "@jarvis/db";
import { z } from "zod";
import type { Persona } from "../agents/persona.ts";
import { type Agent, readEmployed, SYNTHESIZER_ID } from "../agents/roster.ts";
import type { Reader } from "../context.ts";

export const roomId = z.enum([
  "executive",
  "sre",
  "strategy",
  "data",
  "qa",
  "finance",
  "archive",
  "marketing",
  "meeting",
  "talent",
  "concierge",
  "server",
  "cron",
]);
export type RoomId = z.output<typeof roomId>;

export const roomRef = z.object({ room: roomId });

export function roomSubject(room: string): string {
  return `room:${room}`;
}

type Team = Persona["team"];

const ROOM_OF_TEAM: Record<NonNullable<Team>, RoomId> = {
  infra: "sre",
  ai: "strategy",
  audit: "qa",
  finance: "finance",
  brand: "marketing",
  growth: "talent",
  academy: "talent",
  record: "data",
};

const TIERS = Object.values(Tier);

export type Resident = Agent & { room: RoomId };

/** Those who are employed, in the order of their hiring. */
export async function readResidents(r: Reader): Promise<Resident[]> {
  const employed = await readEmployed(r);
  const recordLead = senior(employed.filter(({ team }) => team === "record"));
  const roomOf = (agent: Agent): RoomId => {
    if (agent.team === null) return agent.tier === "executives" ? "executive" : "concierge";
    return agent.team === "record" && agent !== recordLead ? "archive" : ROOM_OF_TEAM[agent.team];
  };
  return employed.map((agent) => ({ ...agent, room: roomOf(agent) }));
}

/** Of the highest tier, and the earliest hired. */
function senior<A extends Agent>(agents: A[]): A | undefined {
  return [...agents].sort((a, b) => TIERS.indexOf(b.tier) - TIERS.indexOf(a.tier))[0];
}

export function leadOf(room: RoomId, residents: Resident[]): Resident | undefined {
  if (room === "meeting") return residents.find(({ id }) => id === SYNTHESIZER_ID);
  const home = room === "server" || room === "cron" ? "sre" : room;
  return senior(residents.filter((agent) => agent.room === home));
}

/** The cron centre has every job, and a team's room has the team's. */
export function jobsOf<J extends { team: Team }>(room: RoomId, jobs: J[]): J[] {
  return jobs.filter(({ team }) => room === "cron" || (team !== null && ROOM_OF_TEAM[team] === room));
}
