// How the `jarvis` command reaches a running server with no key. The server listens on a second, loopback port for
// a token that it makes at each start, and writes both into the data folder. Whoever can read that file could also
// read the database, and so is the owner.
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { appRouter, logUnexpected } from "@jarvis/api";
import * as core from "@jarvis/core";
import { initTRPC, TRPCError } from "@trpc/server";
import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import { sendJson, urlOf } from "../http.ts";
import { isMcpPath, mcpHandler } from "../mcp.ts";
import { namedPingHandler } from "../ping.ts";
import { type Control, readControl } from "./control-file.ts";

const t = initTRPC.context<core.Context>().create({ isDev: false });

/** The API, and what no login or key may do. */
export const controlRouter = t.mergeRouters(
  appRouter,
  t.router({
    resetPassword: t.procedure.input(core.resetPasswordInput).mutation(async ({ ctx, input }) => {
      try {
        await core.resetPassword(ctx, input);
      } catch (error) {
        if (!(error instanceof core.Refusal)) throw error;
        const message =
          "VIEWER_PASSWORD sets the password, so nothing was changed. Change or remove it, and restart Jarvis Bridge.";
        throw new TRPCError({ code: "CONFLICT", message, cause: error });
      }
    }),
  }),
);
export type ControlRouter = typeof controlRouter;

export function asCommand(ctx: core.Context): core.Context {
  return { ...ctx, actor: { kind: "owner", keyId: "command", keyName: "jarvis command" } };
}

/** A model is at the other end of `jarvis mcp`, so it has an agent key's rights. */
export function asMcpCommand(ctx: core.Context): core.Context {
  return { ...ctx, actor: { kind: "key", keyId: "command", keyName: "jarvis mcp" } };
}

/** Returns the function that closes it. */
export async function openControl(ctx: core.Context, url: string): Promise<() => void> {
  const token = core.randomToken();
  const trpc = createHTTPHandler({
    router: controlRouter,
    basePath: "/api/trpc/",
    maxBodySize: core.LIMITS.bodyBytes,
    createContext: () => asCommand(ctx),
    onError: ({ error, path }) => logUnexpected(ctx, error, path),
  });
  const ping = namedPingHandler(ctx);
  const mcp = mcpHandler(() => asMcpCommand(ctx), url);
  const http = createServer((req, res) => {
    if (!core.sameSecret(token, String(req.headers["x-agent-key"])))
      sendJson(res, 401, { error: "This port is for the jarvis command." });
    else if (urlOf(req).pathname.startsWith("/ping/")) void ping(req, res);
    else if (isMcpPath(urlOf(req).pathname)) void mcp(req, res);
    else trpc(req, res);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");

  const file = core.controlFile(ctx.env.DATA_DIR);
  const written: Control = { port: (http.address() as AddressInfo).port, token, url, pid: process.pid };
  core.writeWholeSync(file, (draft) => writeFileSync(draft, JSON.stringify(written)));
  return () => {
    rmSync(file, { force: true });
    http.close();
    http.closeAllConnections();
  };
}

/** Null unless a server has the data folder and is ready. The file alone may have been left by one that was killed. */
export function findControl(dataDir: string): Control | null {
  return core.isFolderInUse(dataDir) ? readControl(core.controlFile(dataDir)) : null;
}
