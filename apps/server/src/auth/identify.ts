import type { IncomingMessage } from "node:http";
import { type Actor, actorForGuestToken, actorForKey, actorForLogin, type Context } from "@jarvis/core";
import { parse as parseCookies } from "cookie";
import { isHttps } from "../http.ts";
import { GUEST_COOKIE, linkTokenOf } from "./guest-link.ts";
import { decodeJwt } from "./next-auth-modules.ts";

export interface Visitor {
  actor: Actor;
  /** The key or the guest's token that was presented, whether right or wrong. */
  secret?: string;
}

/** Who sent the request. A key, even a wrong one, speaks instead of any cookie, and a login instead of a guest's token. */
export async function identify(ctx: Context, req: IncomingMessage): Promise<Visitor> {
  const key = req.headers["x-agent-key"]?.toString();
  if (key !== undefined) return { actor: await actorForKey(ctx, key), secret: key };
  const login = await loginOf(ctx, req);
  const token = linkTokenOf(req) ?? parseCookies(req.headers.cookie ?? "")[GUEST_COOKIE];
  if (login.kind === "owner" || token === undefined) return { actor: login };
  return { actor: await actorForGuestToken(ctx, token), secret: token };
}

/** For MCP, whose clients mostly send a bearer token. No cookie counts there. */
export async function identifyByKey(ctx: Context, { headers }: IncomingMessage): Promise<Visitor> {
  const secret =
    headers["x-agent-key"]?.toString() ?? /^Bearer +(.+)/i.exec(headers.authorization ?? "")?.[1];
  return { actor: secret === undefined ? { kind: "anonymous" } : await actorForKey(ctx, secret), secret };
}

export async function loginOf(ctx: Context, { headers }: IncomingMessage): Promise<Actor> {
  const name = `${isHttps(ctx.env) ? "__Secure-" : ""}next-auth.session-token`;
  const token = parseCookies(headers.cookie ?? "")[name];
  const claims = await decodeJwt({ token, secret: ctx.secrets.sessionSecret }).catch(() => null);
  return claims?.sub ? actorForLogin(ctx, claims.sub) : { kind: "anonymous" };
}
