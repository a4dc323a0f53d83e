import type { ToolCall } from "@jarvis/db";
import { jsonSchemaOf, type ToolSpec } from "@jarvis/llm";
import { z } from "zod";
import type { Persona } from "../agents/persona.ts";
import type { Agent } from "../agents/roster.ts";
import type { Context } from "../context.ts";
import type { JobRun } from "../jobs/define.ts";

/** One thing that a tool has found or made. Its link is to a page of the app. */
export const finding = z.object({
  link: z.object({ title: z.string(), href: z.string() }).optional(),
  text: z.string(),
});
export type Finding = z.output<typeof finding>;

/** Begins what is said of the sample company's posts, tasks and jobs. */
export function ifSample(item: { sample: boolean } | null | undefined): string {
  return item?.sample ? "An invented example from the sample company, not the owner's. " : "";
}

/** The call that is being made, and the job that makes it. */
interface Use {
  call: ToolCall;
  run: JobRun;
}

export interface Tool<A = unknown> extends ToolSpec {
  /** What it gives is stored, shown to the owner, and read by it again before `run`. */
  input: z.ZodType<A>;
  /** The default. Only a tool that changes nothing is `auto`. */
  permission: "auto" | "confirm";
  /** By default, it is denied to the others. */
  isFor(agent: Agent): boolean;
  /** Whether a call that a crash has cut short can be made again without doing anything twice. */
  repeatable: boolean;
  oncePerErrand?: true;
  /** The agent has to read its result, so it goes on from a call that had to wait. */
  informs?: true;
  /** Names what the arguments are about, and throws if that does not exist. It changes nothing. */
  titleOf?(ctx: Context, args: A): string | Promise<string>;
  /** The actor is the agent. The message of a Refusal or a ToolFailure goes to the agent and the owner. */
  run(ctx: Context, args: A, use: Use): Promise<Finding[]>;
}

export class ToolFailure extends Error {}

type Team = NonNullable<Persona["team"]>;

type Definition<S extends z.ZodObject> = Omit<
  Tool<z.output<S>>,
  "input" | "parameters" | "isFor" | "repeatable"
> & {
  input: S;
  /** Without it, all. Agents in no team, such as the executives and the concierge, have every tool. */
  teams?: Team[];
} & ({ permission: "auto"; repeatable?: never } | { permission: "confirm"; repeatable: boolean });

export function defineTool<S extends z.ZodObject>({ teams, input, ...tool }: Definition<S>): Tool {
  return {
    ...tool,
    input: z.preprocess(withoutNulls, input),
    parameters: jsonSchemaOf(input, "input"),
    isFor: ({ team }) => team === null || (teams?.includes(team) ?? true),
    repeatable: tool.repeatable ?? true,
    informs: tool.permission === "auto" || undefined,
  };
}

/** Models write null for an argument that they leave out. */
function withoutNulls(args: unknown): unknown {
  const isObject = typeof args === "object" && args !== null && !Array.isArray(args);
  return isObject ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null)) : args;
}
