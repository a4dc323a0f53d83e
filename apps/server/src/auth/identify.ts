import type { IncomingMessage } from "node:http";
import { type Actor, actorForKey, actorForLogin, type Context, type Env } from "@jarvis/core";
import { parse as parseCookies } from "cookie";
import { decodeJwt } from "./next-auth-modules.ts";

export function usesSecureCookies({ PUBLIC_URL }: Env): boolean {
  return PUBLIC_URL?.startsWith("https:") ?? false;
}

/** Who sent the request. A key, even a wrong one, speaks instead of any cookie. */
export async function identify(ctx: Context, { headers }: IncomingMessage): Promise<Actor> {
  const key = headers["x-agent-key"];
  if (key !== undefined) return actorForKey(ctx, String(key));

  const name = `${usesSecureCookies(ctx.env) ? "__Secure-" : ""}next-auth.session-token`;
  const token = parseCookies(headers.cookie ?? "")[name];
  const claims = await decodeJwt({ token, secret: ctx.secrets.sessionSecret }).catch(() => null);
  return claims?.sub ? actorForLogin(ctx, claims.sub) : { kind: "anonymous" };
}
