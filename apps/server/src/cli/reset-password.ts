import promptHidden from "@inquirer/password";
import { databaseFile, LIMITS, loadEnv, requireData, resetPasswordInput } from "@jarvis/core";
import { Command } from "commander";
import { connect } from "./connect.ts";
import { Failure } from "./failure.ts";
import { readText } from "./read-text.ts";
import { report } from "./terminal.ts";

const RULE = `A password is one line of ${LIMITS.passwordMin} to ${LIMITS.password} characters.`;

export function resetPasswordCommand(): Command {
  return new Command("reset-password")
    .summary("set a new password for the owner, and end every login")
    .description(
      "Sets a new password for the owner, and ends every login. It asks for the password, or reads what is piped in.",
    )
    .action(async (_options: object, command: Command) => {
      // With the wrong DATA_DIR, this would otherwise found a second company and report success.
      requireData(databaseFile(loadEnv().DATA_DIR));
      const password = process.stdin.isTTY ? await ask() : await readPiped();
      await connect({}, ({ api }) => api.resetPassword.mutate({ password }));
      report(command, { reset: true }, [
        "The password is set, and every login has ended. Keys and guest links still work.",
      ]);
    });
}

function isValid(password: string): boolean {
  return resetPasswordInput.safeParse({ password }).success && !/[\r\n]/.test(password);
}

async function readPiped(): Promise<string> {
  const password = (await readText(process.stdin, "the standard input")).replace(/[\r\n]+$/, "");
  if (!isValid(password)) throw new Failure(RULE);
  return password;
}

async function ask(): Promise<string> {
  const prompt = (message: string, validate?: (typed: string) => true | string): Promise<string> =>
    promptHidden({ message, validate, mask: true }, { output: process.stderr }).catch(() => {
      throw new Failure("Cancelled. The password was not changed.");
    });
  const password = await prompt("New password", (typed) => isValid(typed) || RULE);
  if ((await prompt("The same again")) !== password)
    throw new Failure("The two differ. The password was not changed.");
  return password;
}
