import type { IncomingMessage, ServerResponse } from "node:http";
import { appRouter, BODY_TOO_LARGE, logUnexpected, serveLiveEvents, serveRest } from "@jarvis/api";
import { type Actor, type Context, LIMITS, Refusal } from "@jarvis/core";
import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import { enterAsGuest, GUEST_ENTRY, guestPageFor, linkTokenOf } from "./auth/guest-link.ts";
import { identify, identifyByKey } from "./auth/identify.ts";
import { nextAuthHandler } from "./auth/next-auth.ts";
import { isCrossOriginWrite } from "./auth/origin.ts";
import { Throttle } from "./auth/throttle.ts";
import { setSecurityHeaders } from "./headers.ts";
import { type Handler, hangUp, redirect, sendJson, urlOf } from "./http.ts";
import { isMcpPath, mcpHandler } from "./mcp.ts";
import { pingHandler } from "./ping.ts";
import { sendWikiImage, WIKI_IMAGE } from "./wiki-image.ts";

/** None of these holds any data. The guests' pages fetch theirs as a guest, and a shared report by its token. */
const PUBLIC_PAGES = /^\/(?:setup|guest(?:\/[^/]+)?|share\/[^/]+)$/;
const ASSETS =
  /^\/(?:(?:icon\.svg|apple-icon\.png|icons\/\w+\.png|favicon\.ico|manifest\.webmanifest)$|_next\/|__nextjs)/;
const UPLOAD = "/api/trpc/advisor.upload";

export function createRoutes(ctx: Context, url: string, pages: Handler): Handler {
  const throttle = new Throttle(ctx.env);
  const callers = new WeakMap<object, Pick<Context, "actor" | "hangUp">>();
  const anonymous: Context = { ...ctx, actor: { kind: "anonymous" }, hangUp: undefined };
  const contextFor = (req: object): Context => ({ ...anonymous, ...callers.get(req) });
  const auth = nextAuthHandler(ctx, url);
  const ping = pingHandler(ctx);
  const mcp = mcpHandler(contextFor, url);
  const trpcUpTo = (maxBodySize: number): ReturnType<typeof createHTTPHandler> =>
    createHTTPHandler({
      router: appRouter,
      basePath: "/api/trpc/",
      maxBodySize,
      maxBatchSize: LIMITS.batchCalls,
      createContext: ({ req }) => ({
        idempotencyKey: req.headers["idempotency-key"]?.toString(),
        ...contextFor(req),
      }),
      onError: ({ error, path }) => logUnexpected(ctx, error, path),
    });
  const [trpc, upload] = [trpcUpTo(LIMITS.bodyBytes), trpcUpTo(LIMITS.ledgerBytes)];

  function page(req: IncomingMessage, res: ServerResponse, { kind }: Actor): Promise<void> | void {
    const { pathname, search } = urlOf(req);
    // Jarvis Board's scripts link to a post in the singular.
    if (pathname.startsWith("/post/")) return redirect(res, pathname.replace("/post/", "/posts/") + search);
    if (PUBLIC_PAGES.test(pathname) || kind === "owner") return pages(req, res);
    if (kind === "guest" && /^\/(?:posts\/[^/]+)?$/.test(pathname))
      return redirect(res, guestPageFor(pathname));
    redirect(res, pathname === "/" ? "/login" : `/login?next=${encodeURIComponent(pathname + search)}`);
  }

  return async (req, res) => {
    const address = urlOf(req);
    const { pathname } = address;
    setSecurityHeaders(res, ctx.env, pathname);
    // A ping is not a login's doing, so its origin does not matter, and it has limits of its own.
    if (pathname.startsWith("/ping/")) return ping(req, res);
    if (isCrossOriginWrite(req, ctx.env)) {
      return sendJson(res, 403, {
        error:
          "Writes from another origin are refused. Behind a proxy or under another name, set PUBLIC_URL to the address that people type.",
      });
    }
    if (ASSETS.test(pathname)) {
      res.removeHeader("cache-control");
      return pages(req, res);
    }
    const isApi = pathname.startsWith("/api/");
    const isUpload = pathname === UPLOAD;
    if (Number(req.headers["content-length"]) > (isUpload ? LIMITS.ledgerBytes : LIMITS.bodyBytes))
      return sendJson(res, 413, { error: isUpload ? new Refusal("file_too_large").message : BODY_TOO_LARGE });
    // These take no key, and a flood of other requests must not shut them.
    if (pathname === "/health" || pathname === "/api/health")
      return serveRest(contextFor(req), req, res, new URL("/api/health", address));
    if (pathname.startsWith("/api/auth/")) return auth(req, res);
    if (pathname === "/login") return pages(req, res);

    const visitor = await (isMcpPath(pathname) ? identifyByKey : identify)(ctx, req);
    const wait = await throttle.waitFor(req, visitor);
    if (wait > 0) {
      res.setHeader("retry-after", wait);
      return sendJson(res, 429, { error: `Too many requests. Try again in ${wait} s.` });
    }
    if (pathname === GUEST_ENTRY || (!isApi && linkTokenOf(req) !== undefined))
      return enterAsGuest(ctx, req, res, visitor);
    if (!isApi) return page(req, res, visitor.actor);
    callers.set(req, { actor: visitor.actor, hangUp: () => hangUp(res) });
    if (isMcpPath(pathname)) return mcp(req, res);
    if (pathname === WIKI_IMAGE) return sendWikiImage(contextFor(req), req, res);
    if (isUpload && visitor.actor.kind === "owner") return upload(req, res);
    if (!pathname.startsWith("/api/trpc/")) return serveRest(contextFor(req), req, res, address);
    return serveLiveEvents(contextFor(req), req, res, address) ?? trpc(req, res);
  };
}
