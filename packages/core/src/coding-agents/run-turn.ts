import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { runCommand } from "./command.ts";
import type { CodingAgent } from "./config.ts";
import { opencode } from "./opencode.ts";
import { runCli } from "./run-cli.ts";
import type { Adapter } from "./turn.ts";

const CLIS = { opencode, claude, codex };

export const runTurn: Adapter<CodingAgent> = (ctx, agent, turn) =>
  agent.kind === "command" ? runCommand(ctx, agent, turn) : runCli(ctx, CLIS[agent.kind], agent, turn);
