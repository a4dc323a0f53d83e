import { z } from "zod";
import type { Context } from "../context.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { hashPassword, matches, newPassword, readCredential, stampOf, storeCredential } from "./password.ts";

export const changePasswordInput = z.object({ current: z.string().max(LIMITS.password), next: newPassword });

/** Ends every login but the one that makes the change. */
export async function changePassword(
  ctx: Context,
  input: z.output<typeof changePasswordInput>,
): Promise<void> {
  const current = await readCredential(ctx);
  if (current?.kind !== "hash") throw new Refusal("set_by_variable");
  if (!(await matches(current, input.current))) throw new Refusal("wrong_password");
  const next = await hashPassword(input.next);

  await write(ctx, async (w) => {
    if ((await readCredential(w))?.value !== current.value) throw new Refusal("wrong_password");
    await storeCredential(w, next);
    await w.db.login.deleteMany({ where: "loginId" in w.actor ? { id: { not: w.actor.loginId } } : {} });
    await w.db.login.updateMany({ data: { passwordStamp: stampOf(w, next) } });
    w.emit("access.password_changed", "access", {});
  });
}
