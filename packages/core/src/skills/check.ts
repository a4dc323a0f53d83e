// Starts a skill's server afresh, and reads its tools.
import type { Skill } from "@jarvis/db";
import { nanoid } from "nanoid";
import { MINUTE } from "../clock.ts";
import type { Context } from "../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { cancelJobs, enqueue } from "../jobs/queue.ts";
import { type Write, write } from "../write.ts";
import { SkillFault } from "./fault.ts";
import { loadSkill, type SkillRef, skillRef, skillSubject } from "./load.ts";
import { refreshTools } from "./reach.ts";

/** Long enough for `npx` or `docker` to fetch a server first. */
const FETCH_MS = 5 * MINUTE;

const checkJob: JobKind<SkillRef> = { name: "skill.check", payload: skillRef };

export async function beginCheck(w: Write, { id }: Skill): Promise<void> {
  const subject = skillSubject(id);
  await cancelJobs(w, subject);
  await w.db.skill.update({ where: { id }, data: { checking: true } });
  await enqueue(w, checkJob, { key: `${checkJob.name}:${nanoid()}`, subject, payload: { id } });
}

export function checkSkill(ctx: Context, { id }: SkillRef): Promise<void> {
  return write(ctx, async (w) => {
    const skill = await loadSkill(w, id);
    if (skill.checking) return;
    await beginCheck(w, skill);
    w.emit("skill.check_asked", skillSubject(id), { title: skill.name });
  });
}

export const checkSkillHandler: JobHandler = handleJob(checkJob, {
  async run(ctx, { id }, { signal }) {
    await ctx.skills.endIfIdle(id);
    const skill = await ctx.db.skill.findUnique({ where: { id } });
    if (!skill) return;
    await refreshTools(ctx, skill, signal, skill.kind === "stdio" ? FETCH_MS : undefined).catch(
      (error: unknown) => {
        // It is on record, and is tried again by the next call or by the owner.
        if (!(error instanceof SkillFault)) throw error;
      },
    );
  },
  async onFailed(w, { id }) {
    await w.db.skill.updateMany({ where: { id }, data: { checking: false } });
  },
});
