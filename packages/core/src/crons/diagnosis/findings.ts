import type { CronRun } from "@jarvis/db";
import { z } from "zod";
import { clipLine } from "../../text/clip.ts";
import { wording } from "../schedule/schedule.ts";
import { KNOWN_FAULTS, UNKNOWN_FAULT } from "./known-faults.ts";

const MAX_FINDINGS = 3;
const MAX_LINE = 300;

export const finding = z.object({
  id: z.string(),
  cause: wording,
  fix: wording,
  /** The line that shows it. Null where the exit code or the way it ended does. */
  line: z.string().nullable(),
});
export type Finding = z.output<typeof finding>;

/** The most probable first: what the log says last, then what the exit code suggests. There is always one. */
export function findFaults(
  run: Pick<CronRun, "cause" | "exitCode" | "message">,
  evidence: string,
): Finding[] {
  const lines = [...evidence.split(/[\r\n]+/), run.message].map((line) => clipLine(line, MAX_LINE));
  const found = Object.entries(KNOWN_FAULTS).flatMap(([id, { line, exitCodes, causes, cause, fix }]) => {
    const at = line ? lines.findLastIndex((text) => line.test(text)) : -1;
    const isCertain = causes?.some((known) => known === run.cause) ?? false;
    if (at < 0 && !isCertain && !exitCodes?.some((code) => code === run.exitCode)) return [];
    return [{ id, cause, fix, line: lines[at] ?? null, rank: isCertain ? lines.length - 1 : at }];
  });
  const { cause, fix } = UNKNOWN_FAULT;
  if (found.length === 0) return [{ id: "unknown", cause, fix, line: null }];
  return found
    .sort((a, b) => b.rank - a.rank)
    .filter(({ line }, i) => line === null || found.findIndex((other) => other.line === line) === i)
    .slice(0, MAX_FINDINGS)
    .map((each) => finding.parse(each));
}
