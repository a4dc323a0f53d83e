// Makes a retried request safe. The receipt commits with the write, so no crash can come between the two.
import type { Prisma } from "@jarvis/db";
import { DAY, later } from "./clock.ts";
import { actorId, type Reader } from "./context.ts";
import { Refusal } from "./refusal.ts";

const KEPT_MS = 7 * DAY;

/** Runs `change`, unless this request has been made before: then it returns what `change` returned that time. */
export async function onlyOnce<T>(w: Reader & { now: string }, change: () => Promise<T>): Promise<T> {
  if (!w.once) return change();
  const { key, request } = w.once;
  const actor = actorId(w.actor);
  await w.db.receipt.deleteMany({ where: { createdAt: { lte: later(w.now, -KEPT_MS) } } });
  const receipt = await w.db.receipt.findUnique({ where: { actor_key: { actor, key } } });
  if (receipt && receipt.request !== request) throw new Refusal("idempotency_key_reused");
  if (receipt) return (receipt.result as { value: T }).value;

  const value = await change();
  const result = { value } as Prisma.InputJsonObject;
  await w.db.receipt.createMany({ data: { actor, key, request, result, createdAt: w.now } });
  return value;
}
