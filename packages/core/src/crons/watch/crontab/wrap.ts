// Crontab lines that report to a watched job, and do what they did before.
import type { Cron } from "@jarvis/db";
import { siteOf } from "../../../config/site.ts";
import type { Reader } from "../../../context.ts";
import { unquote, WORD } from "../../../text/shell-words.ts";
import { pingUrl } from "../address.ts";
import type { Entry } from "./read.ts";
import { literal, quote } from "./words.ts";

export type Wrappable = Pick<Entry, "head" | "user" | "command" | "input" | "shell">;
type Pinged = Pick<Cron, "id" | "pingToken">;

/** It is given the address and then the command. Whatever becomes of curl, the command runs and keeps its exit code. */
const CURL = `/bin/sh -c 'p() { curl -fs -m 5 "$0/$1" >/dev/null 2>&1; }; p start; "$@"; c=$?; p $c; exit $c'`;
const OWN_SHAPE = new RegExp(
  String.raw`^(?:${WORD} ${WORD} run \S+ --ping|/bin/sh -c 'p\(\) [^']*') \S+ (?:-- )?(${WORD}) -c '((?:[^']|'\\'')*)'$`,
);
const BY_NAME = new RegExp(String.raw`(?:\bjarvis|/main\.js)['"]?\s+run\s+(${WORD})\s+--\s`);

/** The command goes whole to the shell that cron would have given it to, so pipes and redirections stay inside. */
function line({ head, command, input, shell }: Wrappable, wrapper: string): string {
  return `${head}${wrapper} ${literal(shell)} -c ${quote(command)}${input}`;
}

export function curlLine(r: Reader, cron: Pinged, entry: Wrappable): string {
  return line(entry, `${CURL} ${literal(pingUrl(r, cron))}`);
}

/** Another user may be unable to read this install, and root must not run files that this user can change. */
export function canUseJarvis(r: Reader, { user }: Wrappable): boolean {
  const { jarvis } = siteOf(r);
  return jarvis !== null && (user === null || user === jarvis.user);
}

export function wrappedLine(r: Reader, cron: Pinged, entry: Wrappable): string {
  const { jarvis } = siteOf(r);
  if (!jarvis || !canUseJarvis(r, entry)) return curlLine(r, cron, entry);
  // An id that begins with a dash would be taken for an option. With --ping the name is only for the reader.
  const words = [...jarvis.command, "run", cron.id.replace(/^-/, "_"), "--ping", pingUrl(r, cron), "--"];
  return line(entry, words.map(literal).join(" "));
}

/** The line as it was before either of the above. Null for any other line. */
export function unwrap(entry: Entry): Entry | null {
  const [, shell, quoted] = OWN_SHAPE.exec(entry.command) ?? [];
  if (shell === undefined || quoted === undefined) return null;
  return { ...entry, shell: unquote(shell), command: quoted.replaceAll(String.raw`'\''`, "'") };
}

/** The name in a `jarvis run <name> --` that someone wrote themselves. */
export function runNameIn({ command }: Entry): string | null {
  const word = BY_NAME.exec(command)?.[1];
  return word === undefined ? null : unquote(word);
}
