import { Command } from "commander";
import { nextPages } from "../pages.ts";
import { serve } from "../serve.ts";

export function startCommand(): Command {
  return new Command("start")
    .description("serve the web app and the API, and run the jobs")
    .option("--dev", "build the pages as they are edited (in a checkout)", false)
    .action(({ dev }: { dev: boolean }) => serve(nextPages({ dev })));
}
