import { createHmac } from "node:crypto";
import { z } from "zod";
import { sameSecret } from "../config/secrets.ts";
import type { Context, Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { settings, storeSettings } from "../settings/settings.ts";
import { write } from "../write.ts";
import { hashPassword, newPassword, readCredential, storeCredential } from "./password.ts";

/** The token for the set-up link, or null once there is a password. It is the same after a restart. */
export async function setUpToken(r: Reader): Promise<string | null> {
  if (await readCredential(r)) return null;
  return createHmac("sha256", r.secrets.sealingKey).update("set-up").digest("base64url");
}

export async function isSetUpToken(r: Reader, token: string): Promise<boolean> {
  const expected = await setUpToken(r);
  return expected !== null && sameSecret(expected, token);
}

export const setUpInput = settings
  .pick({ ownerName: true, company: true, timeZone: true })
  .extend({ token: idInput, password: newPassword });

export async function setUp(
  ctx: Context,
  { token, password, ...profile }: z.output<typeof setUpInput>,
): Promise<void> {
  // Checked before hashing, which is slow on purpose, and again where it counts.
  if (!(await isSetUpToken(ctx, token))) throw new Refusal("setup_link_invalid");
  const credential = await hashPassword(password);
  await write(ctx, async (w) => {
    if (!(await isSetUpToken(w, token))) throw new Refusal("setup_link_invalid");
    await storeCredential(w, credential);
    await storeSettings(w, profile);
    w.emit("access.set_up", "access", {}, "owner");
  });
}
