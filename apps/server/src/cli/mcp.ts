import { databaseFile, loadEnv, requireData } from "@jarvis/core";
import { Command } from "commander";
import { type RemoteOptions, withRemoteOptions } from "./connect.ts";

export function mcpCommand(): Command {
  const mcp = new Command("mcp").description("serve an editor or a coding agent over MCP, on stdio");

  return withRemoteOptions(mcp).action(async (options: RemoteOptions, command: Command) => {
    if (command.optsWithGlobals().json) command.error("mcp prints only the protocol, and takes no --json.");
    // An editor starts it in a folder of its own choosing, where a wrong DATA_DIR should not found a company.
    if (!options.url && !options.key) requireData(databaseFile(loadEnv().DATA_DIR));
    const { relayMcp } = await import("./mcp-relay.ts");
    await relayMcp(options);
  });
}
