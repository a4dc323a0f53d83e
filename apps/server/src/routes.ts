import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { appRouter, BODY_TOO_LARGE, logUnexpected, MAX_BODY_BYTES, restApp } from "@jarvis/api";
import type { Context } from "@jarvis/core";
import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import { identify } from "./auth/identify.ts";
import { nextAuthHandler } from "./auth/next-auth.ts";
import { isCrossOriginWrite } from "./auth/origin.ts";
import { type Handler, sendJson, urlOf } from "./http.ts";

const PUBLIC_PAGES = /^\/(?:login$|setup$|icon\.svg$|favicon\.ico$|_next\/|__nextjs)/;
const MAX_BATCH = 20;

const SECURITY_HEADERS = new Headers({
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "referrer-policy": "same-origin",
});

export function createRoutes(ctx: Context, url: string, pages: Handler): Handler {
  const contextFor = async (req: IncomingMessage): Promise<Context> => ({
    ...ctx,
    actor: await identify(ctx, req),
  });
  const auth = nextAuthHandler(ctx, url);
  const trpc = createHTTPHandler({
    router: appRouter,
    basePath: "/api/trpc/",
    maxBodySize: MAX_BODY_BYTES,
    maxBatchSize: MAX_BATCH,
    createContext: ({ req }) => contextFor(req),
    onError: ({ error, path }) => logUnexpected(ctx, error, path),
  });
  const rest = getRequestListener(
    async (request, { incoming }) => restApp.fetch(request, await contextFor(incoming as IncomingMessage)),
    { overrideGlobalObjects: false },
  );

  async function api(req: IncomingMessage, res: ServerResponse, path: string): Promise<void> {
    res.setHeader("cache-control", "no-store");
    if (Number(req.headers["content-length"]) > MAX_BODY_BYTES) {
      return sendJson(res, 413, { error: BODY_TOO_LARGE });
    }
    if (path.startsWith("/api/trpc/")) return trpc(req, res);
    return path.startsWith("/api/auth/") ? auth(req, res) : rest(req, res);
  }

  return async (req, res) => {
    res.setHeaders(SECURITY_HEADERS);
    if (isCrossOriginWrite(req, ctx.env.PUBLIC_URL)) {
      return sendJson(res, 403, {
        error:
          "Writes from another origin are refused. Behind a proxy, set PUBLIC_URL to the address that people type.",
      });
    }
    const { pathname, search } = urlOf(req);
    if (pathname.startsWith("/api/")) return api(req, res, pathname);
    if (PUBLIC_PAGES.test(pathname) || (await identify(ctx, req)).kind === "owner") return pages(req, res);
    const query = pathname === "/" ? "" : `?next=${encodeURIComponent(pathname + search)}`;
    res.writeHead(302, { location: `/login${query}` }).end();
  };
}
