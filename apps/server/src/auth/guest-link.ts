// A guest link trades its token for a cookie, so that the token leaves the address bar.
import type { IncomingMessage, ServerResponse } from "node:http";
import { type Actor, type Context, LOGIN_LIFETIME_MS } from "@jarvis/core";
import { serialize } from "cookie";
import { redirect, sendJson, urlOf, isHttps } from "../http.ts";

export const GUEST_COOKIE = "jarvis-guest";
export const GUEST_ENTRY = "/api/guest";

/** From `/api/guest?token=…`, or from `?guest=…` on any address. */
export function linkTokenOf(req: IncomingMessage): string | undefined {
  const { pathname, searchParams } = urlOf(req);
  return searchParams.get(pathname === GUEST_ENTRY ? "token" : "guest") ?? undefined;
}

export function guestPageFor(pathname: string): string {
  const postId = /^\/(?:posts?|guest)\/([^/]+)$/.exec(pathname)?.[1];
  return postId ? `/guest/${postId}` : "/guest";
}

/** The owner who follows a link gets the preview. A dead link leads to the page that says so. */
export function enterAsGuest(
  { env }: Context,
  req: IncomingMessage,
  res: ServerResponse,
  { actor, secret }: { actor: Actor; secret?: string },
): void {
  const { pathname } = urlOf(req);
  if (actor.kind === "guest" && secret) {
    const attributes = {
      httpOnly: true,
      sameSite: "lax",
      path: "/",
      secure: isHttps(env),
    } as const;
    res.setHeader(
      "set-cookie",
      serialize(GUEST_COOKIE, secret, { ...attributes, maxAge: LOGIN_LIFETIME_MS / 1000 }),
    );
  } else if (actor.kind !== "owner" && pathname === GUEST_ENTRY) {
    return sendJson(res, 401, { error: "token: this guest link is not valid." });
  }
  redirect(res, guestPageFor(pathname));
}
