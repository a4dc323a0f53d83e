// What has been learnt of a skill's server. It is dropped if the skill has been pointed elsewhere since.
import type { Skill } from "@jarvis/db";
import type { Context } from "../context.ts";
import { distinct, LIMITS } from "../limits.ts";
import { clip } from "../text/clip.ts";
import { type Write, write } from "../write.ts";
import type { Catalogue } from "./catalogue.ts";
import { distrust } from "./distrust.ts";
import type { SkillFault } from "./fault.ts";
import { skillSubject, type StoredTool, toolsOf } from "./load.ts";

function record(
  ctx: Context,
  { id, revision }: Skill,
  change: (w: Write, skill: Skill) => Promise<void>,
): Promise<void> {
  return write({ ...ctx, actor: { kind: "system" } }, async (w) => {
    const skill = await w.db.skill.findUnique({ where: { id, revision } });
    if (skill) await change(w, skill);
  });
}

export function recordFault(ctx: Context, asked: Skill, { reason, detail }: SkillFault): Promise<void> {
  return record(ctx, asked, async (w, { id, name, fault, checking }) => {
    await w.db.skill.update({
      where: { id },
      data: { fault: reason, detail: detail || null, checking: false, checkedAt: w.now },
    });
    if (checking || fault !== reason) w.emit("skill.failed", skillSubject(id), { title: name });
  });
}

export function recordTools(ctx: Context, asked: Skill, { tools, leftOut }: Catalogue): Promise<void> {
  return record(ctx, asked, async (w, skill) => {
    const [subject, title, before] = [skillSubject(skill.id), skill.name, toolsOf(skill)];
    const [changed, added] = [missingFrom(tools, before), missingFrom(before, tools)];
    // A restore can leave a permission under a new tool's name.
    await distrust(w, [...changed, ...added], "its server has changed the tool since");
    await w.db.skill.update({
      where: { id: skill.id },
      data: { tools, leftOut, fault: null, detail: null, checking: false, checkedAt: w.now },
    });
    if (skill.checking || skill.fault) w.emit("skill.answered", subject, { title });
    const names = distinct([...changed, ...added].map(({ name }) => name));
    if (before.length > 0 && names.length > 0)
      w.emit("skill.tools_changed", subject, { title, message: clip(names.join(", "), LIMITS.title) });
  });
}

function missingFrom(list: StoredTool[], tools: StoredTool[]): StoredTool[] {
  return tools.filter(({ digest }) => !list.some((other) => other.digest === digest));
}
