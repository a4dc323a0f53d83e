import { inspectEnv } from "@jarvis/core";
import { Command } from "commander";
import { serve } from "../serve.ts";
import { Failure } from "./failure.ts";
import { printable, report, wantsJson } from "./terminal.ts";
import type { WebApp } from "./web-app.ts";

export function startCommand(webApp: WebApp): Command {
  return new Command("start")
    .description("serve the web app and the API, and run the jobs")
    .option("--dev", "build the pages as they are edited (in a checkout)")
    .action(async ({ dev = false }: { dev?: boolean }, command: Command) => {
      const build = webApp.check();
      if (!dev && build.level !== "ok") throw new Failure(build.message);
      for (const advice of inspectEnv().ignored) console.error(printable(advice));
      // Next announces itself through this.
      if (wantsJson(command)) console.log = console.error;
      const { url, localUrl, setUpUrl } = await serve(webApp.pages({ dev }));
      report(command, { url, localUrl, setUpUrl }, [
        `Jarvis Bridge is running at ${url}${url === localUrl ? "" : ` (listening on ${localUrl})`}`,
        ...(setUpUrl ? ["Open this one-time link to set it up:", "", `  ${setUpUrl}`, ""] : []),
      ]);
    });
}
