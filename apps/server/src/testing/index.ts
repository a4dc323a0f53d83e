// For tests only: the real server with a stand-in for the pages, so that they need no web build.
import type { AppRouter } from "@jarvis/api";
import { parseEnv } from "@jarvis/core";
import { type Defer, noHost, ServerProcess, tempDir } from "@jarvis/test-kit";
import { createTRPCClient, httpLink, type TRPCClient } from "@trpc/client";
import { type Pages, type RunningServer, startServer } from "../server.ts";
import { JARVIS } from "./bundle.ts";
import { plainPages } from "./plain-pages.ts";

export { JARVIS };
export const PASSWORD = "correct horse";
export const AGENT_KEY = "agent-key-for-tests";
export const ACCESS = { VIEWER_PASSWORD: PASSWORD, AGENT_API_KEY: AGENT_KEY };

export async function startInProcess(
  defer: Defer,
  env: Record<string, string> = {},
  pages: Pages = plainPages,
): Promise<RunningServer> {
  const server = await startServer(
    parseEnv({ PORT: "0", DATA_DIR: tempDir(defer), BOT_HOME: noHost(defer), ...ACCESS }, env),
    pages,
  );
  defer(() => server.close());
  return server;
}

export function spawnServer(defer: Defer, env: { DATA_DIR: string } & Record<string, string>): ServerProcess {
  return new ServerProcess(defer, [JARVIS], env);
}

export function trpcClient(url: string, headers: Record<string, string> = {}): TRPCClient<AppRouter> {
  return createTRPCClient<AppRouter>({ links: [httpLink({ url: `${url}/api/trpc`, headers })] });
}
