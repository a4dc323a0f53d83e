import { isIPv6 } from "node:net";
import { RunGrant } from "../access/run-tokens.ts";
import type { Turn } from "../coding-agents/turn.ts";
import type { Context } from "../context.ts";
import { siteOf } from "../crons/watch/site.ts";
import type { Bench } from "./run.ts";

/** The variables that tell a turn which run it belongs to, and let it report back until `work` ends. */
export async function withRunVariables<T>(
  { ctx, taskId, scrubber }: Bench,
  role: Turn["role"],
  work: (variables: Record<string, string>) => Promise<T>,
): Promise<T> {
  const grant = new RunGrant(ctx, taskId, scrubber);
  scrubber.learn(grant.token, Buffer.from(grant.token).toString("base64").replace(/=+$/, ""));
  try {
    return await work({
      ...{ JARVIS_TASK_ID: taskId ?? "test", JARVIS_ROLE: role },
      ...{ JARVIS_URL: localUrl(ctx), JARVIS_RUN_TOKEN: grant.token },
    });
  } finally {
    grant.end();
  }
}

/** The public address may lead through a proxy that has a login of its own, or that this machine cannot reach. */
function localUrl(ctx: Context): string {
  const { PUBLIC_URL, HOST, PORT } = ctx.env;
  if (!PUBLIC_URL) return siteOf(ctx).url;
  const host = ["0.0.0.0", "::"].includes(HOST) ? "127.0.0.1" : HOST;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${PORT}`;
}
