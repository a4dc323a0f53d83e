import { Command } from "commander";
// eslint-disable-next-line import-x/no-relative-packages -- the release has one version, the root's
import manifest from "../../../../package.json" with { type: "json" };
import { startCommand } from "./start.ts";

export async function run(args: string[]): Promise<void> {
  await new Command("jarvis")
    .description(manifest.description)
    .version(manifest.version)
    .addCommand(startCommand())
    .parseAsync(args, { from: "user" });
}
