// What an agent may do with a tool: the stricter of its own setting and the company's ceiling.
import { PermissionLevel, type ToolPermission } from "@jarvis/db";
import { z } from "zod";
import { type Agent, findEmployed, loadAgent } from "../agents/roster.ts";
import type { Context, Reader } from "../context.ts";
import { idInput } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import type { Tool } from "./tool.ts";

const COMPANY = "";
const LOOSEST_FIRST = Object.values(PermissionLevel);

const permission = z.object({ level: z.enum(PermissionLevel), approverId: z.string().nullable() });
type Permission = z.output<typeof permission>;

export const toolView = z.object({
  name: z.string(),
  description: z.string(),
  /** The agent's, where one was named. */
  byDefault: z.enum(PermissionLevel),
  ceiling: permission.nullable(),
  own: permission.nullable(),
  effective: permission,
});
type ToolView = z.output<typeof toolView>;

function viewOf(tool: Tool, rows: ToolPermission[], agent?: Agent): ToolView {
  const setFor = (id?: string): Permission | null =>
    rows.find((row) => row.tool === tool.name && row.agentId === id) ?? null;
  const [ceiling, own] = [setFor(COMPANY), setFor(agent?.id)];
  const byDefault = !agent || tool.isFor(agent) ? tool.permission : "deny";
  const wanted: Permission = agent?.firedAt
    ? { level: "deny", approverId: null }
    : (own ?? { level: byDefault, approverId: null });
  const isCapped = ceiling && LOOSEST_FIRST.indexOf(ceiling.level) > LOOSEST_FIRST.indexOf(wanted.level);
  return toolView.parse({ ...tool, byDefault, ceiling, own, effective: isCapped ? ceiling : wanted });
}

function readRows(r: Reader, agent?: Agent): Promise<ToolPermission[]> {
  return r.db.toolPermission.findMany({ where: { agentId: { in: [COMPANY, agent?.id ?? COMPANY] } } });
}

export interface Grant extends Permission {
  tool: Tool;
}

/** The tools that are not denied to the agent. */
export async function grantsOf(r: Reader, agentId: string): Promise<Grant[]> {
  const agent = await loadAgent(r, agentId);
  const rows = await readRows(r, agent);
  return (await r.tools(r))
    .map((tool) => ({ tool, ...viewOf(tool, rows, agent).effective }))
    .filter(({ level }) => level !== "deny");
}

export async function grantFor(
  r: Reader,
  call: { agentId: string; tool: string },
): Promise<Grant | undefined> {
  return (await grantsOf(r, call.agentId)).find(({ tool }) => tool.name === call.tool);
}

export const listToolsInput = z.object({ agentId: idInput.optional() }).default({});

export async function listTools(
  r: Reader,
  { agentId }: z.output<typeof listToolsInput>,
): Promise<ToolView[]> {
  const agent = agentId ? await loadAgent(r, agentId) : undefined;
  const rows = await readRows(r, agent);
  return (await r.tools(r)).map((tool) => viewOf(tool, rows, agent));
}

export const setPermissionInput = z.object({
  tool: idInput,
  /** Without one, it sets the ceiling. */
  agentId: idInput.optional(),
  /** Null goes back to the default, or lifts the ceiling. */
  level: z.enum(PermissionLevel).nullable(),
  approverId: idInput.nullish(),
});

export function setPermission(ctx: Context, input: z.output<typeof setPermissionInput>): Promise<void> {
  return write(ctx, async (w) => {
    const { tool, agentId = COMPANY, level } = input;
    if (!(await w.tools(w)).some(({ name }) => name === tool)) throw new Refusal("tool_not_found");
    if (agentId) await loadAgent(w, agentId);
    const approverId = level === "reviewed" ? (input.approverId ?? "") : null;
    if (approverId !== null && (approverId === agentId || !(await findEmployed(w, approverId))))
      throw new Refusal("needs_approver");

    await w.db.toolPermission.deleteMany({ where: { tool, agentId } });
    if (level) await w.db.toolPermission.create({ data: { tool, agentId, level, approverId } });
    w.emit("tool.permission_set", "tools", { tool, agentId: agentId || null, level });
  });
}
