import { runCommand } from "./command.ts";
import type { CodingAgent } from "./config.ts";
import type { Adapter } from "./turn.ts";

export const runTurn: Adapter<CodingAgent> = async (ctx, agent, turn) =>
  agent.kind === "command"
    ? runCommand(ctx, agent, turn)
    : { ending: "failed", detail: `There is no adapter for ${agent.kind}.` };
