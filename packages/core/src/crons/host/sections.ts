// The logs of a job of any kind, in the sections that a host's job has.
import { z } from "zod";
import type { Context } from "../../context.ts";
import { textOf } from "../../process/output.ts";
import { readOutput } from "../history.ts";
import { cronRef, loadCron } from "../load.ts";
import { describeRun } from "../runs.ts";
import { logChoice, type LogChoice, logSection, type LogSection, readHostLogs } from "./logs.ts";
import { lastLines } from "./tails.ts";

export const readLogsInput = cronRef.extend(logChoice.shape);
export const cronLogs = z.object({ sections: z.array(logSection) });

export async function readLogs(
  ctx: Context,
  { id, ...choice }: z.output<typeof readLogsInput>,
): Promise<z.output<typeof cronLogs>> {
  const cron = await loadCron(ctx, id);
  return {
    sections: await (cron.kind === "host" ? readHostLogs(ctx, cron, choice) : ofRuns(ctx, id, choice)),
  };
}

async function ofRuns(ctx: Context, cronId: string, { lines, source }: LogChoice): Promise<LogSection[]> {
  const orderBy = [{ at: "desc" as const }, { id: "desc" as const }];
  const runs = await ctx.db.cronRun.findMany({ where: { cronId }, orderBy, take: lines });
  const [newest] = runs;
  if (!newest) return [];
  // A run that waits or was skipped has no output, and should not hide that of the one before.
  const ran = await ctx.db.cronRun.findFirst({
    where: { cronId, status: { notIn: ["waiting", "skipped"] } },
    orderBy,
  });
  const history = runs.map((run) => `[${run.at}] ${run.status.toUpperCase()} ${describeRun(run)}`.trimEnd());
  const sections: LogSection[] = [
    {
      ...{ title: "Output", source: "task", path: "", modifiedAt: ran?.endedAt ?? ran?.at ?? newest.at },
      content: ran ? lastLines(textOf(await readOutput(ctx, ran.id)), lines) : "",
    },
    {
      ...{ title: "Runs", source: "cron", path: "", modifiedAt: newest.endedAt ?? newest.at },
      content: history.reverse().join("\n"),
    },
  ];
  return sections.filter((section) => section.content && ["all", section.source].includes(source));
}
