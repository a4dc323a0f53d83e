// All that the map draws, apart from the jobs and the machine's load.
import { z } from "zod";
import type { Reader } from "../context.ts";
import { listCrons } from "../crons/list.ts";
import { condition, readStandings } from "../governance/condition.ts";
import { openDebate, readOpenDebates } from "./debates.ts";
import { jobsOf, leadOf, readResidents, roomId } from "./rooms.ts";
import { readWork, work } from "./work.ts";

export const officeState = z.object({
  rooms: z.array(z.object({ id: roomId, leadId: z.string().nullable(), failingJobs: z.int() })),
  /** Those who are employed, in the order of their hiring. */
  agents: z.array(z.object({ id: z.string(), name: z.string(), role: z.string(), room: roomId, condition })),
  debates: z.array(openDebate),
  ...work.shape,
});

export async function readOffice(r: Reader): Promise<z.output<typeof officeState>> {
  const residents = await readResidents(r);
  const failing = (await listCrons(r, { failures: { gt: 0 } })).filter(({ state }) => state === "failing");
  return {
    rooms: roomId.options.map((id) => ({
      id,
      leadId: leadOf(id, residents)?.id ?? null,
      failingJobs: jobsOf(id, failing).length,
    })),
    agents: (await readStandings(r, residents)).map(({ agent: { id, name, role, room }, condition }) => ({
      id,
      name,
      role,
      room,
      condition,
    })),
    debates: await readOpenDebates(r),
    // A build goes on whoever is paused, so a colleague is shown at it.
    ...(await readWork(
      r,
      residents.filter(({ pausedAt }) => !pausedAt),
    )),
  };
}
