import { z } from "zod";
import type { Context } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { hashPassword, newPassword, storeCredential } from "./password.ts";

export const resetPasswordInput = z.object({ password: newPassword });

/**
 * Sets the password without the old one, and ends every login. It is for someone who can read the data folder,
 * and must never be reachable with a login or a key.
 */
export async function resetPassword(
  ctx: Context,
  { password }: z.output<typeof resetPasswordInput>,
): Promise<void> {
  if (ctx.env.VIEWER_PASSWORD) throw new Refusal("set_by_variable");
  const credential = await hashPassword(password);
  await write(ctx, async (w) => {
    await storeCredential(w, credential);
    await w.db.login.deleteMany();
    w.emit("access.password_changed", "access", {});
  });
}
