import {
  buildChecks,
  type Check,
  dataChecks,
  inspectEnv,
  note,
  ok,
  problem,
  type Verdict,
} from "@jarvis/core";
import { Command } from "commander";
import { checkNode, checkPort } from "./doctor-checks.ts";
import { EXIT } from "./failure.ts";
import { withProgress } from "./progress.ts";
import { count, report, table } from "./terminal.ts";
import type { WebApp } from "./web-app.ts";

export function doctorCommand(webApp: WebApp): Command {
  return new Command("doctor")
    .description("list everything that would stop Jarvis Bridge working. It changes nothing")
    .action(async (_options: object, command: Command) => {
      const checks = await withProgress("Checking", async (update) => {
        const results: (Verdict & { name: string })[] = [];
        for (const { name, run } of allChecks(webApp)) {
          update(name);
          results.push(...(await verdictsOf(run)).map((verdict) => ({ name, ...verdict })));
        }
        return results;
      });
      const problems = checks.filter(({ level }) => level === "problem").length;
      if (problems > 0) process.exitCode = EXIT.failed;
      report(command, { ok: problems === 0, checks }, [
        ...table(
          checks.map(({ level, name, message }) => [level === "problem" ? "PROBLEM" : level, name, message]),
        ),
        "",
        problems > 0 ? `${count(problems, "problem")}.` : "No problems.",
      ]);
    });
}

function allChecks(webApp: WebApp): Check[] {
  const { env, faults, ignored } = inspectEnv();
  const badPort = faults.some(({ variable }) => variable === "PORT");
  return [
    { name: "node", run: () => checkNode(process.versions.node) },
    {
      name: "variables",
      run: () => (faults.length > 0 ? faults.map(({ message }) => problem(message)) : ok("All are valid.")),
    },
    { name: "variables", run: () => ignored.map(note) },
    { name: "web app", run: webApp.check },
    { name: "port", run: () => (badPort ? note("It can be checked once PORT is valid.") : checkPort(env)) },
    ...dataChecks(env, Date.now()),
    ...buildChecks(env),
  ];
}

async function verdictsOf(run: Check["run"]): Promise<Verdict[]> {
  try {
    return [await run()].flat();
  } catch (error) {
    return [problem((error as Error).message)];
  }
}
