// What a diagnosis is made from. It goes to a model, into tasks and into posts, so it is scrubbed harder than a log.
import type { Cron, CronRun } from "@jarvis/db";
import { SECRET_MARK } from "../../config/scrubber.ts";
import type { Context, Reader } from "../../context.ts";
import { textOf } from "../../process/output.ts";
import { findCredentialsInLog } from "../../text/credentials.ts";
import { replaceRanges } from "../../text/ranges.ts";
import { maskSecrets } from "../../text/typed-secrets.ts";
import { readOutput } from "../history.ts";
import { readHostLogs } from "../host/logs.ts";

/** With a diagnosis around it, it must fit a task's detail. */
const KEPT = 5000;

/** A line that a shell has traced, or that has an address in it. */
const LIKE_A_COMMAND = /^(?=\++ |.{0,2000}:\/\/).{1,2000}/gm;

export function withoutCredentials(r: Reader, text: string): string {
  const found = [...r.scrubber.find(text), ...findCredentialsInLog(text)];
  return replaceRanges(text, found, SECRET_MARK).replace(LIKE_A_COMMAND, (line) => maskSecrets(r, line));
}

/** The end of what the run printed. A host's job prints mostly to files of its own, which tell of its latest run. */
export async function gatherEvidence(
  ctx: Context,
  cron: Cron,
  run: CronRun,
  most: number = KEPT,
): Promise<string> {
  const later = { cronId: cron.id, at: { gt: run.at }, status: { not: "skipped" } } as const;
  const isLatest = cron.kind === "host" && !(await ctx.db.cronRun.findFirst({ where: later }));
  const files = isLatest ? await readHostLogs(ctx, cron, { lines: 60, source: "task" }) : [];
  const texts = [
    ...files
      .filter(({ modifiedAt }) => modifiedAt >= run.at)
      .map(({ path, content }) => [`${path}:\n`, content]),
    ["", textOf(await readOutput(ctx, run.id))],
  ];
  return texts
    .map(
      ([title = "", text = ""]) =>
        title + endOf(withoutCredentials(ctx, text), Math.floor(most / texts.length)),
    )
    .join("\n\n")
    .trim();
}

/** From the start of a line, where one begins in it. */
function endOf(text: string, most: number): string {
  const trimmed = text.trim();
  if (trimmed.length <= most) return trimmed;
  return trimmed.slice(-most).replace(/^.*\n|^\p{Surrogate}/u, "");
}
