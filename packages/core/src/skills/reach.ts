// Asking a skill's server, within the time limits, and keeping the record of how it answered.
import type { Skill } from "@jarvis/db";
import { MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import { SkillFault } from "./fault.ts";
import type { StoredTool } from "./load.ts";
import { recordFault, recordTools } from "./record.ts";
import type { Reply, Session } from "./session.ts";

const START_MS = MINUTE;
export const CALL_MS = 2 * MINUTE;

export async function refreshTools(
  ctx: Context,
  skill: Skill,
  signal: AbortSignal,
  ms: number = START_MS,
): Promise<StoredTool[]> {
  const list = (): ReturnType<Session["list"]> =>
    within(ctx, skill, ms, signal, (session, inTime) => session.list(skill.prefix, inTime));
  const wasOpen = ctx.skills.has(skill.id);
  const catalogue = await recording(ctx, skill, () =>
    list().catch((error: unknown) => {
      // A server that has restarted no longer knows its session. To list again does no harm.
      if (wasOpen && error instanceof SkillFault && ["bad_answer", "unreachable"].includes(error.reason))
        return list();
      throw error;
    }),
  );
  await recordTools(ctx, skill, catalogue);
  return catalogue.tools;
}

export function callTool(
  ctx: Context,
  skill: Skill,
  tool: StoredTool,
  args: Record<string, unknown>,
  signal: AbortSignal,
): Promise<Reply> {
  return recording(ctx, skill, () =>
    within(ctx, skill, CALL_MS, signal, (session, inTime) => session.call(tool, args, inTime)),
  );
}

function within<T>(
  ctx: Context,
  skill: Skill,
  ms: number,
  signal: AbortSignal,
  work: (session: Session, inTime: AbortSignal) => Promise<T>,
): Promise<T> {
  return ctx.skills.use(ctx, skill, async (session) => {
    const timeUp = new AbortController();
    const giveUp = (): void => timeUp.abort(new SkillFault("timeout", `${ms / 1000} s`));
    const cancel = ctx.clock.at(ctx.clock.now() + ms, giveUp);
    return work(session, AbortSignal.any([signal, timeUp.signal])).finally(cancel);
  });
}

async function recording<T>(ctx: Context, skill: Skill, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof SkillFault) await recordFault(ctx, skill, error);
    throw error;
  }
}
