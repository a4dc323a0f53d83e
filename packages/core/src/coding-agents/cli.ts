// What tells one coding CLI from another. `run-cli.ts` does the rest.
import type { Context } from "../context.ts";
import type { Connection } from "../models/connections.ts";
import type { CliAgent } from "./config.ts";
import type { Turn } from "./turn.ts";
import type { Watch } from "./watch.ts";

export interface Setting {
  ctx: Context;
  agent: CliAgent;
  turn: Turn;
  /** The CLI's file. */
  program: string;
  /** The provider that the project names. */
  connection: Connection | undefined;
  /** Empty for the CLI's own default. */
  model: string;
  /** False where the code stays on this machine, so that no tool may search or fetch for it. */
  hosted: boolean;
}

export interface Launch {
  args: string[];
  /** Laid over the project's secrets. */
  env: Record<string, string>;
  /** Goes before the prompt. */
  preface?: string;
  /** Each is given one line at a time. */
  onStdout: (line: string) => void;
  onStderr?: (line: string) => void;
  /** However the process has ended. */
  afterwards?: () => Promise<void>;
}

export interface Cli {
  label: string;
  npmPackage: string;
  /** For one process. Throws NotReady. */
  launch(setting: Setting, watch: Watch): Promise<Launch>;
}

/** The only commands for a role that may not write, where the CLI can tell one command from another. */
export const GIT_READERS = ["git diff", "git log", "git show", "git blame"];

/** The turn cannot start. The message says what the owner should do. */
export class NotReady extends Error {}
