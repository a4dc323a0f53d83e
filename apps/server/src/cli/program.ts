import { Command, CommanderError } from "commander";
import { backupCommand } from "./backup.ts";
import { doctorCommand } from "./doctor.ts";
import { explainCommand } from "./explain.ts";
import { exportCommand } from "./export.ts";
import { EXIT, failureMessage } from "./failure.ts";
import { importCommand } from "./import.ts";
import { mcpCommand } from "./mcp.ts";
import { postCommand } from "./post.ts";
import { release } from "./release.ts";
import { resetPasswordCommand } from "./reset-password.ts";
import { restoreCommand } from "./restore.ts";
import { isRunCall, RUN_HELP, RUN_USAGE, runWrapped } from "./run/run.ts";
import { startCommand } from "./start.ts";
import { tasksCommand } from "./tasks.ts";
import { jsonLine, printable, wantsJson } from "./terminal.ts";
import type { WebApp } from "./web-app.ts";

export async function run(args: string[], webApp: WebApp): Promise<void> {
  if (isRunCall(args)) return runWrapped(args);
  const program = new Command("jarvis")
    .description(release.description)
    .version(release.version)
    .option("--json", "print the result, or the error, as JSON")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  for (const command of [
    startCommand(webApp),
    doctorCommand(webApp),
    postCommand(),
    tasksCommand(),
    explainCommand(),
    mcpCommand(),
    runCommand(),
    resetPasswordCommand(),
    backupCommand(),
    restoreCommand(),
    exportCommand(),
    importCommand(),
  ]) {
    program.addCommand(command.copyInheritedSettings(program));
  }

  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, as `head` does, is no failure.
    if (error.code !== "EPIPE") console.error(`Cannot write the output: ${error.message}`);
    process.exit(error.code === "EPIPE" ? process.exitCode : EXIT.failed);
  });

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) return fail(program, failureMessage(error), EXIT.failed);
    // It has printed the help or the version, as was asked.
    if (error.exitCode === 0) return;
    // Without a command it has printed the help, which a script cannot read.
    const mistake =
      error.code === "commander.help" ? "Name a command." : error.message.replace(/^error: /, "");
    fail(program, mistake, EXIT.misused);
  }
}

/** Only for the help. The parser must never see the wrapped command's arguments. */
function runCommand(): Command {
  return new Command("run")
    .description("run a command, and report it to a watched job")
    .usage(RUN_USAGE)
    .option("--ping <address>", "report to this ping address, and not to this machine's server")
    .addHelpText("after", RUN_HELP);
}

function fail(program: Command, message: string, code: number): void {
  const [stream, text] = wantsJson(program)
    ? [process.stdout, jsonLine({ error: message })]
    : [process.stderr, `${printable(message)}\n`];
  process.exitCode = code;
  // A start that failed may have left Next at work.
  stream.write(text, () => process.exit());
}
