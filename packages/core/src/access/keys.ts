// Keys for scripts and the tokens of links. They differ only in scope, and in how they are presented.
import { type AccessKey, KeyScope, sql } from "@jarvis/db";
import { nanoid } from "nanoid";
import { z } from "zod";
import { DAY, iso, later, MINUTE } from "../clock.ts";
import { randomToken, sameSecret } from "../config/secrets.ts";
import type { Actor, Context } from "../context.ts";
import { isDiskFull } from "../files/room.ts";
import { idInput, LIMITS, requiredLine } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { readRows } from "../sql.ts";
import { sha256 } from "../text/digest.ts";
import { sameness } from "../text/tokens.ts";
import { type Write, write } from "../write.ts";
import { actorForLogin } from "./logins.ts";
import { actorForRunToken } from "./run-tokens.ts";

/** Those that Settings makes and lists. A link to an interview is kept on its page. */
const actorScope = z.enum(KeyScope).exclude(["interview"]);
const OF_ACTORS = { revokedAt: null, scope: { in: actorScope.options } };

const KINDS = { guest: "guest", read: "reader", agent: "key", owner: "owner" } as const;
const VARIABLES = { AGENT_API_KEY: "key", GUEST_TOKEN: "guest" } as const;
const ANONYMOUS: Actor = { kind: "anonymous" };

/** The secret is 256 random bits, so a fast hash is enough. */
function hashOf(secret: string): string {
  return sha256(secret);
}

function isLive({ revokedAt, expiresAt }: AccessKey, now: string): boolean {
  return !revokedAt && (expiresAt === null || expiresAt > now);
}

export const createKeyInput = z.object({
  name: requiredLine(LIMITS.name),
  scope: actorScope,
  /** Without it, the key lasts until it is revoked. */
  expiresInDays: z.int().min(1).max(3650).optional(),
});
export const createdKey = z.object({ id: z.string(), secret: z.string() });

export function createKey(
  ctx: Context,
  { name, scope, expiresInDays }: z.output<typeof createKeyInput>,
): Promise<z.output<typeof createdKey>> {
  return write(ctx, async (w) => {
    const live = (await w.db.accessKey.findMany({ where: OF_ACTORS })).filter((key) => isLive(key, w.now));
    if (live.length >= LIMITS.keys) throw new Refusal("too_many_keys");
    // The audit trail knows a key by its name.
    const names = [...Object.keys(VARIABLES), "JARVIS_RUN_TOKEN", ...live.map((key) => key.name)];
    if (names.some((taken) => sameness(taken) === sameness(name))) throw new Refusal("name_taken");
    return issueKey(w, { name, scope, expiresAt: expiresInDays ? later(w.now, expiresInDays * DAY) : null });
  });
}

export async function issueKey(
  w: Write,
  key: Pick<AccessKey, "name" | "scope" | "expiresAt">,
): Promise<z.output<typeof createdKey>> {
  const [id, secret] = [nanoid(), `jb_${randomToken()}`];
  await w.db.accessKey.create({
    data: { ...key, id, hash: hashOf(secret), hint: secret.slice(-4), createdAt: w.now },
  });
  w.emit("access.key_made", "access", { title: key.name, scope: key.scope });
  return { id, secret };
}

export const keyRef = z.object({ id: idInput });

export function revokeKey(ctx: Context, { id }: z.output<typeof keyRef>): Promise<void> {
  return write(ctx, (w) => endKey(w, id));
}

export async function endKey(w: Write, id: string): Promise<void> {
  const key = await w.db.accessKey.findUnique({ where: { id } });
  if (!key) throw new Refusal("key_not_found");
  if (key.revokedAt) return;
  await w.db.accessKey.update({ where: { id }, data: { revokedAt: w.now } });
  w.emit("access.key_revoked", "access", { title: key.name, scope: key.scope });
}

export const keyList = z.object({
  /** Newest first, without those that have been revoked. */
  keys: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      scope: actorScope,
      hint: z.string(),
      createdAt: z.string(),
      expiresAt: z.string().nullable(),
      expired: z.boolean(),
      /** To the minute. */
      lastUsedAt: z.string().nullable(),
    }),
  ),
  /** Which of the variables that hold one are set. */
  variables: z.object({ AGENT_API_KEY: z.boolean(), GUEST_TOKEN: z.boolean() }),
  /** Where a guest link should lead, if not to the address that the owner uses. */
  publicUrl: z.string().nullable(),
});

export async function listKeys(ctx: Context): Promise<z.output<typeof keyList>> {
  const keys = await ctx.db.accessKey.findMany({ where: OF_ACTORS, orderBy: { seq: "desc" } });
  return keyList.parse({
    keys: keys.map((key) => ({ ...key, expired: !isLive(key, iso(ctx.clock.now())) })),
    variables: { AGENT_API_KEY: Boolean(ctx.env.AGENT_API_KEY), GUEST_TOKEN: Boolean(ctx.env.GUEST_TOKEN) },
    publicUrl: ctx.env.PUBLIC_URL ?? null,
  });
}

/** For the value of `x-agent-key`. A guest's token is no key. */
export async function actorForKey(ctx: Context, secret: string): Promise<Actor> {
  return actorForRunToken(ctx, secret) ?? actorFor(ctx, secret, "AGENT_API_KEY", ["read", "agent", "owner"]);
}

/** For a token in a link or a cookie. A key does not work there, where it would end up in logs and histories. */
export function actorForGuestToken(ctx: Context, secret: string): Promise<Actor> {
  return actorFor(ctx, secret, "GUEST_TOKEN", ["guest"]);
}

async function actorFor(
  ctx: Context,
  secret: string,
  variable: keyof typeof VARIABLES,
  scopes: (keyof typeof KINDS)[],
): Promise<Actor> {
  const expected = ctx.env[variable];
  if (expected !== undefined && sameSecret(expected, secret))
    return { kind: VARIABLES[variable], keyId: variable, keyName: variable };

  const key = await admitKey(ctx, secret, scopes);
  return key ? { kind: KINDS[key.scope], keyId: key.id, keyName: key.name } : ANONYMOUS;
}

/** The working key that has this secret and one of these scopes, which is noted as used. */
export async function admitKey<S extends KeyScope>(
  ctx: Context,
  secret: string,
  scopes: S[],
): Promise<(AccessKey & { scope: S }) | null> {
  const now = iso(ctx.clock.now());
  const [key] = await readRows(ctx, "AccessKey", sql`WHERE hash = ${hashOf(secret)}`);
  const scope = scopes.find((allowed) => allowed === key?.scope);
  if (!key || !scope || !isLive(key, now)) return null;
  // Once a minute at most, or every read would wait for the disk.
  if ((key.lastUsedAt ?? "") <= later(now, -MINUTE))
    await ctx.db.accessKey
      .updateMany({ where: { id: key.id }, data: { lastUsedAt: now } })
      .catch((error: unknown) => {
        if (!isDiskFull(error)) throw error;
      });
  return { ...key, scope };
}

/** The context's actor, or nobody if its login or key has ended since. For a stream, which outlasts its request. */
export async function currentActor(ctx: Context): Promise<Actor> {
  const { actor } = ctx;
  if ("loginId" in actor) return actorForLogin(ctx, actor.loginId);
  if (!("keyId" in actor) || Object.hasOwn(VARIABLES, actor.keyId)) return actor;
  const key = await ctx.db.accessKey.findUnique({ where: { id: actor.keyId } });
  return key && isLive(key, iso(ctx.clock.now())) ? actor : ANONYMOUS;
}
