// `jarvis run`. Running the command comes first: nothing about reporting it may stop, delay or change it.
import { isatty } from "node:tty";
import { parseArgs } from "node:util";
import { PingBody } from "../../ping-body.ts";
import { endAs, startChild } from "./child.ts";
import { Reporter } from "./reporter.ts";

export const RUN_USAGE = "<name> [--ping <address>] -- <command...>";
export const RUN_HELP = `
Examples:
  jarvis run backup -- /home/me/bin/backup.sh --full
  jarvis run "Disk report" -- sh -c 'df -h | mail -s disk me'`;

/** All but a request for its help. */
export function isRunCall(args: string[]): boolean {
  const asksForHelp =
    !args.includes("--") && ["--help", "-h"].includes(args.at(-1) ?? "") && args.length <= 3;
  return args.find((arg) => arg !== "--json") === "run" && !asksForHelp;
}

export async function runWrapped(args: string[]): Promise<void> {
  const split = args.indexOf("--");
  const { values, positionals } = parseArgs({
    args: args.slice(0, Math.max(split, 0)),
    options: { ping: { type: "string" } },
    strict: false,
  });
  const [, name, ...others] = positionals;
  const [program, ...programArgs] = args.slice(split + 1);
  if (name === undefined || others.length > 0 || !program) {
    console.error(`Nothing was run. Write: jarvis run ${RUN_USAGE}`);
    process.exitCode = 2;
    return;
  }

  const body = new PingBody();
  const child = startChild(program, programArgs, (chunk) => body.add(chunk));
  const reporter = new Reporter(name, values.ping === undefined ? null : String(values.ping));
  const outcome = await child.ended;
  const trouble = await Promise.race([reporter.end(outcome.code, body.bytes()), child.interrupted]);
  // Cron mails all output, so a server that is only down must not cause a mail for each run.
  if (trouble && (trouble.lasting || isatty(2)))
    console.error(`jarvis run: the run was not reported. ${trouble.message}`);
  await endAs(outcome, child);
}
