import { z } from "zod";

/** The build is parked until the owner acts. */
const parkReason = z.enum(["question", "spec", "review"]);

/** It goes on by itself. */
export const waitReason = z.enum(["quota", "budget", "uncommitted", "under_way"]);

const failReason = z.enum([
  "no_sandbox",
  "code_stays_here",
  "lost_secret",
  "no_base",
  "setup_failed",
  "agent_failed",
  "silent",
  "no_changes",
  "checks_failed",
  "too_many_rounds",
  "unreadable_verdict",
  "unresolved",
  "filtered_files",
  "secret_in_change",
  "time_limit",
  "cost_limit",
  "git",
  "internal",
]);
export type FailReason = z.output<typeof failReason>;

export const buildReason = z.enum([...parkReason.options, ...waitReason.options, ...failReason.options]);

/** How a step ended. The three after `passed` are also a reviewer's verdicts. */
export const stepOutcome = z.enum([
  "done",
  "asked",
  "passed",
  "approved",
  "changes_requested",
  "conflict",
  "failed",
  "waited",
  "stopped",
]);
export type StepOutcome = z.output<typeof stepOutcome>;

/** For a task's result, which scripts read. The web app has its own words, with a remedy for each. */
const FAILURE_WORDS: Record<FailReason, string> = {
  no_sandbox: "The sandbox does not work on this machine",
  code_stays_here: "The agent would send the code to a hosted model, which the project does not allow",
  lost_secret: "A secret of the project must be entered again",
  no_base: "The repository or its base branch is gone",
  setup_failed: "The project's set-up failed",
  agent_failed: "The coding agent failed",
  silent: "The coding agent fell silent",
  no_changes: "The coding agent changed nothing",
  checks_failed: "The checks failed three times in a row",
  too_many_rounds: "The reviewer asked for changes three times",
  unreadable_verdict: "The reviewer gave no readable verdict",
  unresolved: "A conflict with the base branch was not resolved",
  filtered_files: "The change touches files that git stores through a filter",
  secret_in_change: "The coding agent kept writing a secret into the code",
  time_limit: "The build reached its time limit",
  cost_limit: "The build reached its cost limit",
  git: "Git failed",
  internal: "Something went wrong on the server",
};

/** Thrown by a step to end the build. */
export class BuildFailure extends Error {
  constructor(
    readonly reason: FailReason,
    readonly detail: string = "",
  ) {
    super(`${FAILURE_WORDS[reason]}.`);
  }
}

/** Thrown by a step that must be run again later. Waiting costs nothing, and counts towards no limit. */
export class BuildWait extends Error {
  constructor(
    readonly reason: z.output<typeof waitReason>,
    readonly until: number,
    readonly detail: string = "",
  ) {
    super(reason);
  }
}
