// All that a lead knows when it answers.
import type { ChatMessage, ToolCall } from "@jarvis/db";
import type { Prompt, Quote } from "@jarvis/llm";
import type { Agent } from "../../agents/roster.ts";
import { persona } from "../../board/debate/briefing.ts";
import { iso } from "../../clock.ts";
import type { Context, Reader } from "../../context.ts";
import { gatherEvidence, withoutCredentials } from "../../crons/diagnosis/evidence.ts";
import type { CronView } from "../../crons/list.ts";
import { describeRun } from "../../crons/runs.ts";
import { recalling } from "../../memory/recall.ts";
import type { Question } from "../../models/gateway.ts";
import { ownersClock, readSettings } from "../../settings/settings.ts";
import { clip, clipLine } from "../../text/clip.ts";
import { callQuote, callsIn } from "../../tools/calls.ts";
import { asMarkdown, findingsText, linkTo } from "../../tools/links.ts";
import type { Source } from "../../wiki/passages.ts";
import { retrieve } from "../../wiki/retrieve.ts";
import { readFacts, readRoomJobs } from "../briefing/facts.ts";
import { CONCERNS, factQuotes, listQuote } from "../briefing/quotes.ts";
import { roomId } from "../rooms.ts";
import { saidBefore } from "./messages.ts";

const MOST = { jobs: 25, logs: 3, logLength: 1200, passages: 3, history: 8, earlierLength: 800 };

export function chatQuestion(ctx: Context, prompt: Prompt): Omit<Question, "agentId"> {
  return { purpose: "chat", role: "fast", model: ctx.env.GAME_CHAT_MODEL, answerTokens: 700, prompt };
}

export async function chatPrompt(
  ctx: Context,
  lead: Agent,
  question: ChatMessage,
  answer: ChatMessage,
  signal: AbortSignal,
): Promise<Prompt> {
  const room = roomId.parse(answer.room);
  const asked = question.content;
  const said = (await saidBefore(ctx, answer, 1 + MOST.history)).reverse();
  const earlier = said.filter(({ seq }) => seq < question.seq);
  const since = said.filter(({ seq }) => seq > question.seq);
  const facts = await readFacts(ctx, room);
  const jobs = namedFirst(await readRoomJobs(ctx, room), asked).slice(0, MOST.jobs);
  const { company } = await readSettings(ctx);
  const local = await ownersClock(ctx);
  // Without private pages: an answer goes into later prompts, and may become a post.
  const sources = await retrieve(ctx, asked, { signal, limit: MOST.passages });
  const { load, spend } = facts;
  const background: Quote[] = [
    { label: "the company", text: company },
    listQuote(
      "your team",
      facts.members.map(({ name, role }) => `${name}, ${role}`),
    ),
    ...(await factQuotes(ctx, { ...facts, load: null, spend: null })),
    { label: "the machine; cpu, memory and disk are percent in use", text: load ? JSON.stringify(load) : "" },
    { label: "today's spend, in dollars or tokens", text: spend ? JSON.stringify(spend) : "" },
    listQuote(
      "the jobs' last runs",
      jobs.map((job) => withoutCredentials(ctx, describeJob(job, local))),
    ),
    ...(await logQuotes(ctx, jobs, local)),
    ...sources.map(sourceQuote),
  ];
  const history = await historyQuotes(ctx, earlier, MOST.earlierLength, wasAwaited);
  const quotes: Quote[] = [
    ...background.map((quote) => ({ worth: 0, ...quote })),
    // Only the last exchange is worth more than the room's facts.
    ...history.map((quote, i) => ({ ...quote, worth: i - history.length + 2.5 })),
    { label: "the page that the owner is on", text: question.page ?? "" },
    { label: "the owner's message", text: asked },
    ...(await historyQuotes(ctx, since, Infinity, () => true)),
  ];
  return recalling(ctx, lead, {
    instructions: `${persona(lead)}
The owner has come to talk to you about ${CONCERNS[room]}. Go by the data, and say so where it has no answer: invent no jobs, tasks or figures. [secret] marks text that was removed. The owner's time is ${local(iso(ctx.clock.now()))}.`,
    quotes: quotes.filter(({ text }) => text),
    task: `${since.length > 0 ? "The calls that you waited for are over: go on from their results. " : ""}Answer the owner's message directly and in its language, in plain markdown and at most 200 words.`,
  });
}

function sourceQuote({ kind, postId, path, anchor, title, text }: Source): Quote {
  const page = kind === "wiki" && path ? linkTo.page({ path, anchor, title }) : undefined;
  const link = postId ? linkTo.post({ id: postId, title }) : page;
  return {
    label: `${kind === "resolution" ? "a decision" : "a passage"} found for this message`,
    text: findingsText([{ link, text: link ? text : `${title}: ${text}` }]),
  };
}

/** What it looked up by itself is in its answer. What it had to wait for is not. */
function wasAwaited({ state, decidedBy }: ToolCall): boolean {
  return decidedBy !== null || state === "waiting" || state === "reviewing";
}

async function historyQuotes(
  r: Reader,
  messages: ChatMessage[],
  most: number,
  isShown: (call: ToolCall) => boolean,
): Promise<Quote[]> {
  const calls = await callsIn(
    r,
    messages.map(({ id }) => id),
  );
  return messages.flatMap(({ id, role, content }) => [
    { label: `earlier, from ${role === "user" ? "the owner" : "you"}`, text: clip(content, most) },
    ...calls.filter((call) => call.errandId === id && isShown(call)).map((call) => callQuote(call, most)),
  ]);
}

function namedFirst(jobs: CronView[], question: string): CronView[] {
  const asked = question.toLowerCase();
  const named = jobs.filter(({ id, name }) => asked.includes(id) || asked.includes(name.toLowerCase()));
  return [...new Set([...named, ...jobs])];
}

function describeJob(job: CronView, local: (time: string) => string): string {
  const { schedule, state, lastRun, day } = job;
  const last = lastRun
    ? `Last run ${local(lastRun.at)}: ${lastRun.status}. ${clipLine(describeRun(lastRun), 160)}`
    : "";
  return `${asMarkdown(linkTo.job(job))} (${schedule ?? "no schedule"}): ${state}. In 24 hours ${day.succeeded} succeeded and ${day.failed} failed. ${last}`;
}

async function logQuotes(ctx: Context, jobs: CronView[], local: (time: string) => string): Promise<Quote[]> {
  const shown = jobs
    .flatMap(({ lastFailure, lastRun }) => (lastFailure ?? lastRun)?.id ?? [])
    .slice(0, MOST.logs);
  const runs = await ctx.db.cronRun.findMany({ where: { id: { in: shown } }, include: { cron: true } });
  return Promise.all(
    runs.map(async ({ cron, ...run }) => {
      const log = await gatherEvidence(ctx, cron, run, MOST.logLength);
      return {
        label: "the end of a job's log",
        text: log && `${asMarkdown(linkTo.job(cron, run.id))}, ${local(run.at)}:\n${log}`,
      };
    }),
  );
}
