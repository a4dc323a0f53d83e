// How a project is built, as it is stored in `Project.config`.
import type { Project } from "@jarvis/db";
import { z } from "zod";
import { codingAgent } from "../coding-agents/config.ts";
import { distinct, LIMITS, textInput } from "../limits.ts";

const limit = (most: number): z.ZodNumber =>
  z.number().positive("must be more than 0").max(most, `must be at most ${most}`);
const shellLine = textInput(LIMITS.command).overwrite((text) => text.replaceAll("\r\n", "\n"));

export const configFields = {
  agent: codingAgent,
  /** Run in a clean worktree before the agent's first turn, and before each round of checks. */
  setup: shellLine,
  checks: z.array(shellLine).max(LIMITS.checks).overwrite(distinct),
  /** Files in the repository, given to every turn as they are on the base branch. */
  standards: z.array(textInput(LIMITS.path)).max(LIMITS.checks).overwrite(distinct),
  /** Whether its code may go to hosted models. */
  allowHosted: z.boolean(),
  mergeWithoutAsking: z.boolean(),
  sandbox: z.boolean(),
  /** For each build. Time counts only while a step runs. */
  maxMinutes: limit(1440),
  maxCostUsd: limit(10_000),
  /** How long an agent may print nothing. */
  silenceMinutes: limit(1440),
};

export const projectConfig = z.object(configFields);
export type ProjectConfig = z.output<typeof projectConfig>;

export const DEFAULT_CONFIG: Omit<ProjectConfig, "agent"> = {
  ...{ setup: "", checks: [], standards: [] },
  ...{ allowHosted: false, mergeWithoutAsking: false, sandbox: true },
  ...{ maxMinutes: 60, maxCostUsd: 5, silenceMinutes: 10 },
};

/** It was validated when it was saved. */
export function configOf({ config }: Pick<Project, "config">): ProjectConfig {
  return config as ProjectConfig;
}
