import { sql } from "@jarvis/db";
import { DAY, iso, later } from "../clock.ts";
import { randomToken } from "../config/secrets.ts";
import type { Actor, Context, Reader } from "../context.ts";
import { isDiskFull } from "../files/room.ts";
import { readRows } from "../sql.ts";
import { type Write, write } from "../write.ts";
import { matches, readCredential, stampOf } from "./password.ts";

export const LOGIN_LIFETIME_MS = 30 * DAY;

/** The logins that signed out on a full disk. */
const endedUnsaved = new Set<string>();

/** Returns the new login's id, or null if the password is wrong. */
export async function signIn(ctx: Context, password: string): Promise<string | null> {
  const credential = await readCredential(ctx);
  if (!credential || !(await matches(credential, password))) return null;
  return write(ctx, async (w) => {
    // An expired login holds its device's place, until that device signs in again or is removed.
    await w.db.login.deleteMany({ where: { expiresAt: { lte: w.now }, device: null } });
    const { id } = await w.db.login.create({
      data: {
        id: randomToken(),
        passwordStamp: stampOf(w, credential),
        expiresAt: later(w.now, LOGIN_LIFETIME_MS),
      },
    });
    w.emit("access.signed_in", "access", {}, "owner");
    return id;
  });
}

/** A full disk does not keep a login alive: it ends now, and its row goes once there is room. */
export async function signOut(ctx: Context, loginId: string): Promise<void> {
  const end = async (w: Write): Promise<void> => {
    const { count } = await w.db.login.deleteMany({ where: { id: loginId } });
    if (count > 0) w.emit("access.signed_out", "access", {}, "owner");
  };
  await write(ctx, end).catch((error: unknown) => {
    if (!isDiskFull(error)) throw error;
    if (endedUnsaved.has(loginId)) return;
    endedUnsaved.add(loginId);
    write({ ...ctx, waitsForRoom: new AbortController().signal }, end).catch((err: unknown) =>
      ctx.log.error({ err }, "A sign-out was not saved"),
    );
  });
}

/** The owner, if the login has not expired, been signed out or outlived its password. */
export async function actorForLogin(ctx: Reader, loginId: string): Promise<Actor> {
  if (endedUnsaved.has(loginId)) return { kind: "anonymous" };
  const [login] = await readRows(ctx, "Login", sql`WHERE id = ${loginId}`);
  const credential = await readCredential(ctx);
  const valid =
    credential && login?.passwordStamp === stampOf(ctx, credential) && login.expiresAt > iso(ctx.clock.now());
  return valid ? { kind: "owner", loginId } : { kind: "anonymous" };
}
