// One turn of a coding agent: one short-lived process, whichever CLI it is.
import type { Context } from "../context.ts";
import type { Output } from "../process/output.ts";
import type { Box } from "../sandbox/sandbox.ts";
import type { CodingAgent } from "./config.ts";

export interface Turn {
  /** A `reviewer` and a `researcher` may only read. */
  role: "implementer" | "researcher" | "reviewer";
  /** It stands by itself, so a turn whose session cannot be resumed starts a new one. */
  prompt: string;
  sessionId: string | null;
  box: Box;
  /** The project's secrets, and the run's own variables. */
  env: Record<string, string>;
  /** The most that it may cost. The caller aborts a turn that reports more. */
  budgetUsd: number;
  signal: AbortSignal;
  /** The transcript: what the agent says on `stdout`, and each use of a tool as a note. */
  output: Output;
  /** For each sign of life. */
  onActivity(): void;
  /** With this turn's totals so far. The cost is null where it is unknown. */
  onUsage(usage: { costUsd: number | null; tokens: number }): void;
  /** As soon as it is known, so that a turn that is cut short can be resumed. */
  onSession(sessionId: string): void;
}

export type TurnEnd =
  /** `text` is its last message, as it wrote it. */
  | { ending: "finished"; text: string }
  /** `until` is when the provider says that the limit ends. */
  | { ending: "quota"; detail: string; until: number | null }
  | { ending: "failed"; detail: string };

/** It rejects only if the turn's signal has aborted. */
export type Adapter<Agent extends CodingAgent> = (ctx: Context, agent: Agent, turn: Turn) => Promise<TurnEnd>;
