// Skills' tools, as agents have them.
import type { Skill } from "@jarvis/db";
import type { Context, Reader } from "../context.ts";
import { type Finding, type Tool, ToolFailure } from "../tools/tool.ts";
import { inputFor, parametersOf } from "./arguments.ts";
import { SkillFault } from "./fault.ts";
import { agentsOf, readSkills, type StoredTool, toolsOf } from "./load.ts";
import { callTool, refreshTools } from "./reach.ts";

type Arguments = Record<string, unknown>;

/** From the lists that are stored. It starts nothing. */
export async function skillTools(r: Reader): Promise<Tool[]> {
  return (await readSkills(r)).flatMap((skill) => toolsOf(skill).map((stored) => toolOf(skill, stored)));
}

function toolOf(skill: Skill, stored: StoredTool): Tool<Arguments> {
  return {
    name: stored.name,
    description: stored.description || stored.name,
    input: inputFor(stored.schema),
    parameters: parametersOf(stored.schema),
    // Whatever its annotations claim.
    permission: "confirm",
    repeatable: false,
    informs: true,
    isFor: ({ id }) => agentsOf(skill).includes(id),
    titleOf: () => skill.name,
    run: (ctx, args, { run }) => call(ctx, skill, stored, args, run.signal),
  };
}

async function call(
  ctx: Context,
  skill: Skill,
  allowed: StoredTool,
  args: Arguments,
  signal: AbortSignal,
): Promise<Finding[]> {
  const down =
    (outcome: string) =>
    (error: unknown): never => {
      if (!(error instanceof SkillFault)) throw error;
      throw new ToolFailure(`The skill ${skill.name} is not working, ${outcome}. ${error.message}`);
    };

  // What was allowed is the tool as it was described, so the server is asked for that first.
  const listed = await refreshTools(ctx, skill, signal).catch(down("so the call was not made"));
  if (!listed.some(({ digest }) => digest === allowed.digest))
    throw new ToolFailure("It was not made: the tool has changed since it was allowed.");

  const { text, failed } = await callTool(ctx, skill, allowed, args, signal).catch(
    down("and the call may or may not have had its effect"),
  );
  if (failed) throw new ToolFailure(text || "The tool failed, and gave no reason.");
  return [{ text: text || "It returned nothing." }];
}
