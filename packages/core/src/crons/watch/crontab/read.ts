// A crontab as it is pasted, read line by line as cron reads it.
import { IANAZone } from "luxon";
import { z } from "zod";
import { LIMITS } from "../../../limits.ts";
import { Refusal } from "../../../refusal.ts";
import { isKnownProgram } from "./name.ts";
import { type LineTiming, readTiming } from "./timing.ts";

export const DEFAULT_SHELL = "/bin/sh";

export const crontabFault = z.object({
  line: z.int(),
  text: z.string(),
  reason: z.enum([
    /** It is neither a job, a variable nor a comment. */
    "not_a_job",
    "bad_schedule",
    /** A sixth time field, such as the seconds of other schedulers. */
    "extra_field",
    "no_command",
    /** In a system crontab, what follows the schedule is no user's name. */
    "no_user",
    /** The CRON_TZ above it names no time zone. */
    "bad_time_zone",
    "too_long",
  ]),
});
type Fault = z.output<typeof crontabFault>;

export interface Entry extends LineTiming {
  line: number;
  /** The schedule as it was typed. */
  when: string;
  user: string | null;
  /** All that comes before the command: the schedule, the user and cron's own flags. */
  head: string;
  /** As it was typed, so still with `\%`. */
  command: string;
  /** From the first `%` on, which cron sends to the command's standard input. */
  input: string;
  shell: string;
  /** From CRON_TZ. */
  timeZone: string | null;
  /** The comment lines right above it. */
  comments: string[];
}

export interface Crontab {
  /** Null for a line that came along from the terminal, and is no part of the crontab. */
  lines: (string | null)[];
  entries: Entry[];
  faults: Fault[];
  system: boolean;
  /** It was read as a user's, but each command begins with what could be a user's name. */
  maybeSystem: boolean;
}

const VARIABLE = /^(?:"([^"=]+)"|'([^'=]+)'|([A-Za-z_][\w.-]*))\s*=\s*(.*)$/s;
const JOB = /^(?<dash>-?)(?<when>@\S+|[\d*~]\S*(?:\s+\S+){4})(?<rest>\s.*)?$/s;
/** A prompt, with or without its command, a code fence, and what `crontab -l` says of an empty one. */
const PASTED =
  /^(?:(?:\(\S+\) )?\[?[\w.-]+@[\w.-]+[^$#%>]*[$#%>](?: .*)?|[$%>❯➜]|(?:\S{0,40}[$%>❯➜] .{0,80})?(?:sudo )?(?:crontab -|cat \/etc\/cron).*|```\w*|(?:crontab: )?no crontab for \S+)$/;
const USER = /^[A-Za-z_][\w.-]*\$?$/;
const SYSTEM_HEADING = /^#.*(?:system-wide crontab|\buser(?:-name)?\s+command\b)|cat \/etc\/cron/;

export function readCrontab(text: string, chosen?: boolean): Crontab {
  const typed = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
  const short = typed.filter((line) => line.length <= LIMITS.command).map((line) => line.trim());
  const starts = short.flatMap((line) => {
    const job = JOB.exec(line)?.groups;
    return job ? [(job.rest ?? "").trim().split(/\s+/, 2)] : [];
  });
  if (starts.length > LIMITS.crons) throw new Refusal("too_many_crons");
  const couldBeUser = ([first = "", next]: string[]): boolean =>
    next !== undefined && USER.test(first) && !isKnownProgram(first);
  // The heading alone is not enough: people copy it into their own crontabs, as a reminder of the fields.
  const system =
    chosen ??
    ((short.some((line) => SYSTEM_HEADING.test(line)) && starts.every(couldBeUser)) ||
      starts.some(([first = "", next]) => next && ["root", "www-data", "nobody"].includes(first)));
  const maybeSystem = chosen === undefined && !system && starts.every(couldBeUser);

  const crontab: Crontab = { lines: [...typed], entries: [], faults: [], system, maybeSystem };
  const variables = new Map<string, string>();
  let comments: string[] = [];
  for (const [index, whole] of typed.entries()) {
    const [line, trimmed] = [index + 1, whole.trim()];
    if (trimmed.startsWith("#")) {
      comments.push(trimmed);
      continue;
    }
    const variable = VARIABLE.exec(trimmed);
    if (variable) {
      const [, double, single, bare, value = ""] = variable;
      variables.set(double ?? single ?? bare ?? "", value.replace(/^(["'])(.*)\1$/, "$2"));
    } else if (whole.length <= LIMITS.command && !JOB.test(trimmed) && PASTED.test(trimmed)) {
      crontab.lines[index] = null;
    } else if (trimmed) {
      const read = readJob(whole.trimStart(), system, variables);
      if (typeof read === "string") crontab.faults.push({ line, text: trimmed, reason: read });
      else crontab.entries.push({ ...read, line, comments });
    }
    comments = [];
  }
  return crontab;
}

function readJob(
  text: string,
  system: boolean,
  variables: Map<string, string>,
): Omit<Entry, "line" | "comments"> | Fault["reason"] {
  if (text.length > LIMITS.command) return "too_long";
  const { dash = "", when, rest = "" } = JOB.exec(text)?.groups ?? {};
  if (when === undefined) return /^[\d*]/.test(text) ? "bad_schedule" : "not_a_job";
  const timing = readTiming(when);
  if (!timing) return "bad_schedule";
  if (/^\s*[\d*?][\d*,/-]*(?:\s|$)/.test(rest)) return "extra_field";

  const user = system ? (/\S+/.exec(rest)?.[0] ?? "") : null;
  if (user && !USER.test(user)) return "no_user";
  const [before = ""] = (system ? /^\s*\S*\s*(?:-[nqs]+\s+)*/ : /^\s*(?:-[nqs]+\s+)*/).exec(rest) ?? [];
  const after = rest.slice(before.length);
  // A backslash hides the next character from cron, whatever it is.
  const [command = ""] = /^(?:\\.?|[^\\%])*/s.exec(after) ?? [];
  if (!command.trim()) return "no_command";

  const timeZone = variables.get("CRON_TZ") ?? "";
  if (timeZone && !IANAZone.isValidZone(timeZone)) return "bad_time_zone";
  const delayMinutes = Number(/^\d+$/.exec(variables.get("RANDOM_DELAY") ?? "")?.[0] ?? 0);
  return {
    ...{ when, user, schedule: timing.schedule, spreadSec: timing.spreadSec + delayMinutes * 60 },
    // A web page turns spaces into others, which cron does not take.
    head: (dash + when + before).replace(/[^\S\t]/g, " "),
    command: command.trimEnd().endsWith("\\") ? command : command.trimEnd(),
    input: after.slice(command.length),
    shell: variables.get("SHELL") ?? DEFAULT_SHELL,
    timeZone: timeZone || null,
  };
}
