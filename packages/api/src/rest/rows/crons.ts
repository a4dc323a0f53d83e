import { type CronView, describeRun } from "@jarvis/core";
import { z } from "zod";
import { TEAMS } from "./teams.ts";
import { isoTimeText, text, textOrNull } from "./values.ts";

const status = z.enum(["success", "failed", "skipped", "running", "unknown"]);

const STATUSES: Record<CronView["recent"][number]["status"], z.output<typeof status>> = {
  waiting: "running",
  running: "running",
  success: "success",
  failed: "failed",
  interrupted: "failed",
  cancelled: "skipped",
  skipped: "skipped",
};

export const cronRow = z
  .object({
    id: text,
    kind: text.describe("`shell`, `http`, `prompt`, `ping` or `host`"),
    name: text,
    description: text,
    schedule: text.describe("Five cron fields, or empty"),
    scheduleHuman: text,
    status: status.describe("Of the latest run. `failed` until the job next succeeds, unless it is running"),
    lastRun: isoTimeText.nullable(),
    lastResult: status,
    lastMessage: textOrNull,
    lastDuration: textOrNull.describe("Such as `12s`"),
    outputSummary: textOrNull,
    nextRun: isoTimeText.nullable(),
    team: textOrNull,
    teamEmoji: textOrNull,
    priority: text,
    hasLLM: z.boolean(),
    hasScript: z.boolean(),
    disabled: z.boolean(),
    recentRuns: z.array(z.object({ status, timestamp: isoTimeText, message: text })).describe("Newest first"),
  })
  .meta({ id: "Cron" });

export function toCronRow(cron: CronView): z.output<typeof cronRow> {
  const { id, kind, name, description, host, lastRun, everySec } = cron;
  const lastResult = lastRun ? STATUSES[lastRun.status] : "unknown";
  const durationMs = lastRun?.durationMs ?? null;
  const team = cron.team && TEAMS[cron.team];
  return {
    id,
    kind,
    name,
    description,
    lastResult,
    schedule: cron.schedule ?? "",
    scheduleHuman: cron.words?.en ?? (everySec ? `Every ${everySec} seconds` : "Not scheduled"),
    status: cron.running ? "running" : cron.failures > 0 ? "failed" : lastResult,
    lastRun: lastRun?.at ?? null,
    lastMessage: lastRun && describeRun(lastRun),
    lastDuration: durationMs === null ? null : `${Math.round(durationMs / 1000)}s`,
    outputSummary: lastRun?.message || null,
    nextRun: cron.nextAt,
    team: team?.label ?? null,
    teamEmoji: team?.emoji ?? null,
    priority: host?.priority ?? "normal",
    hasLLM: host?.hasPrompt ?? kind === "prompt",
    hasScript: host?.hasScript ?? kind === "shell",
    disabled: cron.paused,
    recentRuns: cron.recent.map((run) => ({
      status: STATUSES[run.status],
      timestamp: run.at,
      message: run.message,
    })),
  };
}
