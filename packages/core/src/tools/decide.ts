import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS, textInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { type Write, write } from "../write.ts";
import { callRef, loadCall } from "./calls.ts";
import { callSubject, moveCall } from "./move.ts";
import { grantFor } from "./permissions.ts";

export const decideCallInput = callRef.extend({
  allow: z.boolean(),
  note: textInput(LIMITS.note).optional(),
});
type Decision = z.output<typeof decideCallInput>;

/** The owner's word on a call that waits, also for its approver. */
export function decideCall(ctx: Context, decision: Decision): Promise<void> {
  return write(ctx, (w) => decide(w, decision));
}

export async function decide(w: Write, { id, allow, note }: Decision): Promise<void> {
  if (w.actor.kind !== "owner") throw new Refusal("owner_confirms");
  const call = await loadCall(w, { id });
  if (call.state !== "waiting" && call.state !== "reviewing") throw new Refusal("call_decided");
  if (allow && !(await grantFor(w, call))) throw new Refusal("call_not_allowed");
  await moveCall(w, call, {
    state: allow ? "allowed" : "denied",
    decidedBy: "owner",
    note: note || undefined,
  });
}

/** Takes a failed call out of "Needs you". */
export function dismissCall(ctx: Context, { id }: z.output<typeof callRef>): Promise<void> {
  return write(ctx, async (w) => {
    const seen = await w.db.toolCall.updateManyAndReturn({
      where: { id, unseen: true },
      data: { unseen: false },
    });
    for (const { title, tool } of seen) w.emit("tool.dismissed", callSubject(id), { title, tool });
  });
}
