import type { Cron, CronRun } from "@jarvis/db";
import type { Prompt } from "@jarvis/llm";
import { z } from "zod";
import type { Context, Reader } from "../../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { askForObject } from "../../models/gateway.ts";
import { clip, clipLine } from "../../text/clip.ts";
import { findQuote } from "../../text/quote.ts";
import { maskSecrets } from "../../text/typed-secrets.ts";
import { write } from "../../write.ts";
import { cronSubject } from "../load.ts";
import { describeRun } from "../runs.ts";
import { specOf } from "../spec.ts";
import { withoutCredentials } from "./evidence.ts";
import { findFaults } from "./findings.ts";

const MAX_CAUSES = 3;
const RECENT = 10;

export const adviceJob: JobKind<{ runId: number }> = {
  name: "cron.diagnosis",
  payload: z.object({ runId: z.int() }),
};

export const advice = z.object({
  /** A quote is there only if code has found it in the evidence. */
  causes: z.array(z.object({ cause: z.string(), quote: z.string().nullable() })),
  fix: z.string(),
});

const reply = z.object({
  causes: z.array(
    z.object({
      cause: z.string().describe("One sentence"),
      quote: z.string().describe("The line of the log that shows it, copied exactly. Empty if none does"),
    }),
  ),
  fix: z.string().describe("What to do, in at most five short steps of markdown"),
});

export const adviceHandler: JobHandler = handleJob(adviceJob, {
  async run(ctx, { runId }, job) {
    const where = { runId, jobKey: job.key };
    const stored = await ctx.db.diagnosis.findFirst({ where, include: { run: { include: { cron: true } } } });
    if (!stored) return;
    const { evidence, run } = stored;
    const prompt = await promptFor(ctx, run.cron, run, evidence);
    const question = {
      purpose: "diagnosis",
      role: "fast",
      agentId: null,
      answerTokens: 700,
      prompt,
    } as const;
    const { causes, fix } = await askForObject(ctx, job, question, reply);

    const checked: z.output<typeof advice> = {
      causes: causes.slice(0, MAX_CAUSES).map(({ cause, quote }) => ({
        cause: clipLine(cause, 400),
        quote: clipLine(findQuote(evidence, quote) ?? "", 300) || null,
      })),
      fix: clip(fix, 1200),
    };
    await write(ctx, async (w) => {
      const { count } = await w.db.diagnosis.updateMany({ where, data: { advice: checked, jobKey: null } });
      if (count > 0) w.emit("cron.diagnosed", cronSubject(run.cronId), { title: run.cron.name });
    });
  },
});

async function promptFor(ctx: Context, cron: Cron, run: CronRun, evidence: string): Promise<Prompt> {
  const job = [
    `${cron.name} (${cron.kind}, ${cron.schedule ?? "no schedule"})`,
    cron.description,
    maskSecrets(ctx, whatItRuns(cron)),
  ];
  const quotes = [
    { label: "the job", text: job.filter(Boolean).join("\n") },
    { label: "how it ended", text: describeRun(run) },
    { label: "its runs before, newest first", text: await runsBefore(ctx, run) },
    { label: "the end of its log", text: evidence },
    {
      label: "guesses from known patterns",
      text: findFaults(run, evidence)
        .map(({ cause }) => cause.en)
        .join("\n"),
    },
  ];
  return {
    instructions:
      "You find out why a scheduled job failed, for the owner of a one-person company. Go by the evidence, and say so where it is thin. [secret] marks text that was removed. Write in the language of the job's name.",
    quotes: quotes
      .filter(({ text }) => text)
      .map(({ label, text }) => ({ label, text: withoutCredentials(ctx, text) })),
    task: "Give one to three probable causes, the likeliest first, and the fix.",
  };
}

/** Without its variables, headers and query, which are where people put secrets that they have not declared. */
function whatItRuns(cron: Cron): string {
  const spec = specOf(cron);
  if (spec.kind === "shell") return `Run by /bin/sh: ${spec.command}`;
  return spec.kind === "http" ? `${spec.method} ${spec.url.replace(/[?#].*/, "")}` : "";
}

async function runsBefore(r: Reader, { cronId, at }: CronRun): Promise<string> {
  const runs = await r.db.cronRun.findMany({
    where: { cronId, at: { lt: at } },
    orderBy: { at: "desc" },
    take: RECENT,
  });
  return runs
    .map((run) => `${run.at} ${run.status}${run.durationMs === null ? "" : ` ${run.durationMs} ms`}`)
    .join("\n");
}
