import type { Prompt, Quote } from "@jarvis/llm";
import { type Agent, findEmployed } from "../../agents/roster.ts";
import { createPostInput, insertPost } from "../../board/create-post.ts";
import { persona } from "../../board/debate/briefing.ts";
import { until } from "../../clock.ts";
import type { Context } from "../../context.ts";
import { PAUSES, Postponed, Trouble } from "../../jobs/trouble.ts";
import { LIMITS } from "../../limits.ts";
import { recalling } from "../../memory/recall.ts";
import { askForText } from "../../models/gateway.ts";
import { textOf } from "../../process/output.ts";
import { dateIn, readSettings } from "../../settings/settings.ts";
import { clip } from "../../text/clip.ts";
import type { Write } from "../../write.ts";
import { withoutCredentials } from "../diagnosis/evidence.ts";
import { readOutput } from "../history.ts";
import type { SpecOf } from "../spec.ts";
import type { Attempt, Executor } from "./executor.ts";

type PromptSpec = SpecOf<"prompt">;

export const runPrompt: Executor<PromptSpec> = async (ctx, spec, attempt) => {
  const agent = await findEmployed(ctx, spec.agentId);
  if (!agent) return { cause: "start", message: `The agent ${spec.agentId} no longer works here.` };
  try {
    const answer = await ask(ctx, agent, await promptFor(ctx, agent, spec), attempt);
    const message = answer.split("\n", 1)[0];
    return {
      cause: null,
      message,
      commit: spec.post ? (w) => post(w, agent, attempt.cron.name, answer) : undefined,
    };
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    if (PAUSES.includes(error.reason)) return { cause: "paused", message: "" };
    return {
      cause: "model",
      message: [error.reason.replaceAll("_", " "), error.detail].filter(Boolean).join(". "),
    };
  }
};

async function promptFor(ctx: Context, agent: Agent, { prompt, dependsOn }: PromptSpec): Promise<Prompt> {
  const { company } = await readSettings(ctx);
  const quotes: Quote[] = company ? [{ label: "the company", text: company }] : [];
  for (const cronId of dependsOn) {
    const latest = await ctx.db.cronRun.findFirst({
      where: { status: "success", cronId },
      orderBy: { id: "desc" },
    });
    const text = latest && withoutCredentials(ctx, textOf(await readOutput(ctx, latest.id)));
    if (text) quotes.push({ label: `output of the job ${cronId}`, text });
  }
  return recalling(ctx, agent, {
    instructions: `${persona(agent)}
The owner has given you a standing task. Today is ${await dateIn(ctx, 0)}. You cannot act or look anything up. Invent no facts or figures: say what is unknown. Answer in plain markdown, in the language of the task.`,
    quotes,
    task: ctx.scrubber.scrub(prompt),
  });
}

/** A wait for the provider's pace or the daily cap is sat out if it ends before the timeout. */
async function ask(ctx: Context, agent: Agent, prompt: Prompt, attempt: Attempt): Promise<string> {
  let shown = "";
  const onText = (text: string): void => {
    const goesOn = text.startsWith(shown);
    if (!goesOn) attempt.note("The model began again");
    attempt.print("stdout", text.slice(goesOn ? shown.length : 0));
    shown = text;
  };
  for (;;) {
    try {
      const question = { purpose: "job", role: "reasoning", agentId: agent.id, answerTokens: 1500 } as const;
      const answer = await askForText(ctx, attempt.job, { ...question, prompt, onText });
      onText(answer);
      return answer;
    } catch (error) {
      if (!(error instanceof Postponed) || error.until >= attempt.timesOutAt) throw error;
      await until(ctx.clock, error.until, attempt.job.signal);
    }
  }
}

async function post(w: Write, { id, name }: Agent, job: string, answer: string): Promise<void> {
  const title = `${job}, ${await dateIn(w, 0)}`;
  const content = clip(w.scrubber.scrub(answer), LIMITS.postContent);
  const note = createPostInput.parse({ title, content: "", type: "note" });
  await insertPost(w, { ...note, content, author: id, authorName: name });
}
