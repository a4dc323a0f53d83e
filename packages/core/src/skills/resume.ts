// Picking up after the server, or the data, has been away.
import type { Context } from "../context.ts";
import type { Write } from "../write.ts";
import { learnSecrets, openServer } from "./definition.ts";
import { distrust } from "./distrust.ts";
import { SkillFault } from "./fault.ts";
import { readSkills, skillSubject, toolsOf } from "./load.ts";
import { recordFault } from "./record.ts";
import { remove } from "./save.ts";

/** At start-up. It starts no server. */
export async function resumeSkills(ctx: Context): Promise<void> {
  for (const skill of await readSkills(ctx)) {
    learnSecrets(ctx, skill);
    if (!openServer(ctx, skill)) await recordFault(ctx, skill, new SkillFault("lost_secret"));
  }
}

/**
 * A restore must not bring back a command that the owner has since removed (`removed` are subjects), nor give
 * today's permissions to the server that a skill led to then.
 */
export async function keepSkills(w: Write, removed: string[]): Promise<void> {
  for (const skill of await readSkills(w)) {
    if (removed.includes(skillSubject(skill.id))) await remove(w, skill);
    else await distrust(w, toolsOf(skill), "a backup was restored");
  }
}
