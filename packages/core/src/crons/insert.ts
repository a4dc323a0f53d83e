import { randomUUID } from "node:crypto";
import type { Cron, Prisma } from "@jarvis/db";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { firstFree, slugOf } from "../text/slug.ts";
import type { Write } from "../write.ts";
import type { Spec } from "./spec.ts";

/** Paths beside a job's own, in the app and in the REST API. */
const RESERVED = ["new", "retry"];

export type NewCron = Pick<
  Prisma.CronCreateInput,
  "name" | "description" | "team" | "schedule" | "timeZone" | "paused" | "sealedSecrets" | "hostId"
> & {
  spec: Spec;
  /** Taken as it is if it is free. By default it is made from the name. */
  id?: string;
};

/** Its caller emits the event and plans its first slot. */
export async function insertCron(w: Write, { id, ...fields }: NewCron): Promise<Cron> {
  if ((await w.db.cron.count()) >= LIMITS.crons) throw new Refusal("too_many_crons");
  const { kind } = fields.spec;
  return w.db.cron.create({
    data: {
      ...fields,
      id: await freeId(w, id ?? (slugOf(fields.name) || "job")),
      kind,
      pingToken: kind === "ping" ? randomUUID() : null,
      createdAt: w.now,
    },
  });
}

async function freeId(w: Write, wanted: string): Promise<string> {
  const alike = await w.db.cron.findMany({ where: { id: { startsWith: wanted } }, select: { id: true } });
  const taken = new Set([...RESERVED, ...alike.map(({ id }) => id)]);
  return firstFree(wanted, taken);
}
