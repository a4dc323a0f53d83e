import { failure, moveCall } from "../tools/move.ts";
import type { Write } from "../write.ts";
import type { StoredTool } from "./load.ts";

/**
 * What the owner allowed was for these tools as they were. Their permissions go back to the default, and their
 * calls that have not been made never will be. A denial and the company's ceiling stay, since they loosen nothing.
 */
export async function distrust(
  w: Write,
  tools: StoredTool[],
  why: string,
  agentIds?: string[],
): Promise<void> {
  if (tools.length === 0) return;
  const which = { tool: { in: tools.map(({ name }) => name) }, agentId: { in: agentIds, not: "" } };
  await w.db.toolPermission.deleteMany({ where: { ...which, level: { not: "deny" } } });
  const unmade = await w.db.toolCall.findMany({
    where: { ...which, state: { in: ["waiting", "reviewing", "allowed"] } },
  });
  for (const call of unmade) await moveCall(w, call, failure(`It was not made: ${why}.`));
}
