// A restore must not have a call made again, or give back a freedom that the owner has since taken away.
import { PermissionLevel, type ToolPermission } from "@jarvis/db";
import { z } from "zod";
import type { Salvage } from "../sql.ts";
import type { Write } from "../write.ts";
import { OPEN } from "./move.ts";

const row = z.object({
  ...{ tool: z.string(), agentId: z.string() },
  ...{ level: z.enum(PermissionLevel), approverId: z.string().nullable() },
});

export function readKnownPermissions(salvage: Salvage): ToolPermission[] {
  return salvage("SELECT tool, agentId, level, approverId FROM ToolPermission", row);
}

export async function keepPermissions(w: Write, current: ToolPermission[]): Promise<void> {
  const text = "A backup was restored. It may have been decided, or made, since that backup.";
  await w.db.toolCall.updateMany({
    where: { state: { in: OPEN } },
    data: { state: "interrupted", result: [{ text }], endedAt: w.now },
  });
  await w.db.toolPermission.deleteMany({ where: { level: "auto" } });
  await w.db.toolPermission.updateMany({
    where: { level: "reviewed" },
    data: { level: "confirm", approverId: null },
  });
  for (const { tool, agentId, ...set } of current) {
    const where = { tool_agentId: { tool, agentId } };
    await w.db.toolPermission.upsert({ where, create: { tool, agentId, ...set }, update: set });
  }
}
