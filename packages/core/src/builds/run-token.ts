import { RunGrant } from "../access/run-tokens.ts";
import type { Turn } from "../coding-agents/turn.ts";
import { siteOf } from "../config/site.ts";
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
      ...{ JARVIS_URL: siteOf(ctx).localUrl, JARVIS_RUN_TOKEN: grant.token },
    });
  } finally {
    grant.end();
  }
}
