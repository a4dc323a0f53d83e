// A model's words on a task, written when the owner asks and then kept: what it means, or what it changed.
import type { DevTask } from "@jarvis/db";
import type { Quote } from "@jarvis/llm";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { askAnew, type KeptText, keptText, needsWriting, readKeptText } from "../jobs/asked.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { idInput } from "../limits.ts";
import { hasModel } from "../models/connections.ts";
import { askForText } from "../models/gateway.ts";
import { configOf } from "../projects/config.ts";
import { Refusal } from "../refusal.ts";
import { attemptOf } from "../tasks/built-here.ts";
import { loadTask, taskSubject } from "../tasks/load.ts";
import { clip } from "../text/clip.ts";
import { sha256 } from "../text/digest.ts";
import { write } from "../write.ts";
import { rangeOf } from "./diff.ts";

const MAX_TEXT = 4000;
const MAX_DIFF_BYTES = 60_000;

const kind = z.enum(["explanation", "impact"]);
type Kind = z.output<typeof kind>;

const ASKED: Record<Kind, string> = {
  explanation:
    "Explain the task in plain words and at most 150 of them: what it is for, what it changes, and what to look at before saying yes.",
  impact:
    "In at most 200 words: who and what it affects, what could break, and how to tell whether it worked. If it is done, compare what was expected with what is known to have happened, and say what is not known.",
};

const commentaryJob: JobKind<{ taskId: string; kind: Kind }> = {
  name: "task.commentary",
  payload: z.object({ taskId: z.string(), kind }),
};

/** What a commentary is written from, short of the code. An agent's summary may quote that, and counts as code. */
function factsOf(task: DevTask): Quote[] {
  return [
    { label: "task", text: [task.title, task.detail, task.doneWhen].filter(Boolean).join("\n\n") },
    {
      label: "status",
      text: task.status === "done" || task.status === "failed" ? task.status : "not done yet",
    },
    { label: "expected impact", text: task.expectedImpact ?? "" },
    { label: "actual impact", text: task.actualImpact ?? "" },
  ];
}

function digestOf(task: DevTask): string {
  return sha256(JSON.stringify([factsOf(task), task.resultSummary]));
}

export const askCommentaryInput = z.object({ id: idInput, kind });

/** Asking again costs nothing until the task has changed. */
export function askCommentary(
  ctx: Context,
  { id: taskId, kind }: z.output<typeof askCommentaryInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const task = await loadTask(w, { id: taskId });
    if (!(await hasModel(w))) throw new Refusal("no_model");
    const where = { taskId_kind: { taskId, kind } };
    const stored = await w.db.taskCommentary.upsert({ where, create: { taskId, kind }, update: {} });
    if (!(await needsWriting(w, stored, digestOf(task)))) return;
    const subject = taskSubject(taskId);
    const jobKey = await askAnew(w, stored, commentaryJob, { subject, payload: { taskId, kind } });
    await w.db.taskCommentary.update({ where, data: { jobKey } });
    w.emit("task.commentary_asked", subject, { title: task.title });
  });
}

export const commentaryHandler: JobHandler = handleJob(commentaryJob, {
  async run(ctx, { taskId, kind }, run) {
    const where = { taskId, kind, jobKey: run.key };
    const task = (await ctx.db.taskCommentary.findFirst({ where, include: { task: true } }))?.task;
    if (!task) return;
    const text = await askForText(ctx, run, {
      ...{
        purpose: "task",
        role: kind === "impact" ? "reasoning" : "fast",
        agentId: null,
        answerTokens: 600,
      },
      prompt: {
        instructions:
          "You advise the owner of a one-person company, who may not be a programmer. Write markdown, in the language of the task. Invent no facts or figures.",
        quotes: [...factsOf(task), ...(await workOf(ctx, task))].filter((quote) => quote.text),
        task: ASKED[kind],
      },
    });
    await write(ctx, async (w) => {
      const data = { text: clip(text, MAX_TEXT), digest: digestOf(task), jobKey: null, writtenAt: w.now };
      if ((await w.db.taskCommentary.updateMany({ where, data })).count > 0)
        w.emit("task.commented_on", taskSubject(taskId), { title: task.title });
    });
  },
});

/** Nothing, unless the project lets its code go to hosted models: the gateway may fall back to any provider. */
async function workOf(ctx: Context, task: DevTask): Promise<Quote[]> {
  const build = await ctx.db.build.findFirst({
    where: { taskId: task.id, attempt: attemptOf(task), reverts: null },
    include: { project: true },
  });
  if (build && !(build.project && configOf(build.project).allowHosted)) return [];
  const [repository, from = "", to = ""] = (build && (await rangeOf(build))) ?? [];
  return [
    { label: "result", text: build?.summary ?? task.resultSummary ?? "" },
    { label: "changed files", text: z.array(z.string()).parse(task.changedFiles).join("\n") },
    { label: "the change", text: (await repository?.diff(from, to, MAX_DIFF_BYTES)) ?? "" },
  ];
}

export const commentaryView = z.object({ explanation: keptText.nullable(), impact: keptText.nullable() });

export async function readCommentary(
  r: Reader,
  { id }: { id: string },
): Promise<z.output<typeof commentaryView>> {
  const task = await loadTask(r, { id });
  const read = async (kind: Kind): Promise<KeptText | null> => {
    const stored = await r.db.taskCommentary.findUnique({ where: { taskId_kind: { taskId: id, kind } } });
    return stored && readKeptText(r, stored, digestOf(task));
  };
  return { explanation: await read("explanation"), impact: await read("impact") };
}
