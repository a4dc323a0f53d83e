import { runCommand } from "./command.ts";
import type { CodingAgent } from "./config.ts";
import type { Adapter } from "./turn.ts";

export const runTurn: Adapter<CodingAgent> = (ctx, agent, turn) => runCommand(ctx, agent, turn);
