// A run turns the figures into recommendations: by the finance agent, or by rules where it cannot answer.
import type { Prompt } from "@jarvis/llm";
import { nanoid } from "nanoid";
import { z } from "zod";
import { type Agent, canSit, isFinance, readAgents } from "../../agents/roster.ts";
import { MINUTE } from "../../clock.ts";
import type { Context, Reader } from "../../context.ts";
import { handleJob, type JobHandler, type JobKind, type JobRun } from "../../jobs/define.ts";
import { enqueue } from "../../jobs/queue.ts";
import { Postponed, problem, Trouble } from "../../jobs/trouble.ts";
import { recalling } from "../../memory/recall.ts";
import { hasModel } from "../../models/connections.ts";
import { askForObject } from "../../models/gateway.ts";
import { Refusal } from "../../refusal.ts";
import { storedAs } from "../../settings/stored.ts";
import { clipLine } from "../../text/clip.ts";
import { type Language, language, LANGUAGE_NAMES } from "../../text/language.ts";
import { sameness } from "../../text/tokens.ts";
import { type Write, write } from "../../write.ts";
import { readBusiness, SUBJECT } from "../business.ts";
import { describeFigures } from "../describe.ts";
import type { Figures } from "../figures.ts";
import { countedUploads } from "../ledger.ts";
import { readFigures } from "../recount.ts";
import { SAMPLE_BUSINESS } from "../sample-files.ts";
import { findUnknownAmounts } from "./check.ts";
import {
  advice,
  type Advice,
  LAST_RUN_SETTING,
  MAX_PENDING,
  recentlyDecided,
  RUN_JOB,
} from "./recommendations.ts";
import { adviseByRules } from "./rules.ts";

/** A run waits this long for a busy provider, and then goes by the rules. */
const PATIENCE_MS = 5 * MINUTE;
const RISKS = ["high", "medium", "low"];

export const adviseInput = z.object({ language: language.optional() });

const payload = z.object({ language, askedAt: z.string() });
const runJob: JobKind<z.output<typeof payload>> = { name: RUN_JOB, payload };

export const lastRun = z.object({
  key: z.string(),
  at: z.string(),
  /** Null if the rules were used. */
  agentId: z.string().nullable(),
  /** Why the model that was asked gave no answer. */
  fallback: problem,
});

const latest = storedAs(LAST_RUN_SETTING, lastRun);
export const readLastRun = latest.read;

export async function isAdvising(r: Reader, key?: string): Promise<boolean> {
  return (
    (await r.db.job.count({
      where: { key, subject: SUBJECT, kind: RUN_JOB, state: { in: ["pending", "running"] } },
    })) > 0
  );
}

export function advise(ctx: Context, input: z.output<typeof adviseInput>): Promise<void> {
  return write(ctx, async (w) => {
    if ((await countedUploads(w)).length === 0) throw new Refusal("no_ledger");
    await beginRun(w, input.language);
  });
}

/** Unless one is under way. */
export async function beginRun(w: Write, asked?: Language): Promise<void> {
  if (await isAdvising(w)) return;
  const language = asked ?? (await readBusiness(w))?.language ?? "en";
  await enqueue(w, runJob, {
    key: `advisor:run:${nanoid()}`,
    subject: SUBJECT,
    payload: { language, askedAt: w.now },
  });
  w.emit("advisor.asked", SUBJECT, {});
}

interface Case {
  figures: Figures;
  description: string;
  language: Language;
}

export const runHandler: JobHandler = handleJob(runJob, {
  async run(ctx, { language, askedAt }, job) {
    if ((await readLastRun(ctx))?.key === job.key) return;
    const figures = await readFigures(ctx);
    const description = figures.sample ? SAMPLE_BUSINESS : ((await readBusiness(ctx))?.description ?? "");
    const known = { figures, description, language };
    const agent = (await hasModel(ctx)) ? await financeAgent(ctx) : undefined;

    let answer: Advice[] | undefined;
    let fallback: z.output<typeof problem> = null;
    try {
      if (agent) answer = await askAgent(ctx, job, agent, known);
    } catch (error) {
      const passesSoon = error instanceof Postponed && error.until <= Date.parse(askedAt) + PATIENCE_MS;
      if (
        !(error instanceof Trouble) ||
        passesSoon ||
        error.reason === "company_paused" ||
        job.signal.aborted
      )
        throw error;
      fallback = { reason: error.reason, detail: error.detail };
    }

    await write(ctx, async (w) => {
      if (!(await isAdvising(w, job.key))) return;
      const agentId = answer && agent ? agent.id : null;
      if (fallback) w.emit("advisor.fell_back", SUBJECT, { reason: fallback.reason });
      const count = await replacePending(w, answer ?? adviseByRules(figures, language), agentId, known);
      await latest.save(w, { key: job.key, at: w.now, agentId, fallback });
      if (count > 0) w.emit("advisor.advised", SUBJECT, { count }, agentId ?? undefined);
      else w.emit("advisor.found_nothing", SUBJECT, {}, agentId ?? undefined);
    });
  },
});

/** The head of finance, or whoever is left in that team. One that is paused comes last. */
async function financeAgent(r: Reader): Promise<Agent | undefined> {
  const team = (await readAgents(r)).filter((agent) => isFinance(agent) && canSit(agent));
  const free = team.filter(({ pausedAt }) => !pausedAt);
  return free.find(({ id }) => id === "finance-lead") ?? free[0] ?? team[0];
}

async function askAgent(
  ctx: Context,
  job: JobRun,
  agent: Agent,
  { figures, description, language }: Case,
): Promise<Advice[]> {
  const decided = (await recentlyDecided(ctx)).map(({ title, status }) => `${status}: ${title}`);
  const prompt: Prompt = {
    instructions: `You are ${agent.name}, ${agent.role}, and advise the owner of a small business. The owner decides. ${agent.brief}
Use only amounts that are in the figures, copied exactly with their currency. Do no arithmetic on them, and never add two currencies. Write plain text in ${LANGUAGE_NAMES[language]}.`,
    quotes: [
      { label: "the business", text: description },
      { label: "its figures", text: describeFigures(figures) },
      { label: "already decided, and not to be repeated", text: decided.join("\n") },
    ].filter(({ text }) => text),
    task: `Give up to ${MAX_PENDING} recommendations, the most pressing first. Give fewer if the figures call for fewer.`,
  };
  const question = {
    purpose: "advice",
    role: "reasoning",
    agentId: agent.id,
    answerTokens: 1200,
    prompt: await recalling(ctx, agent, prompt),
  } as const;
  const schema = z.object({ recommendations: z.array(advice) });
  const isBlank = ({ title, reason, action }: z.output<typeof advice>): boolean =>
    [title, reason, action].some((text) => !text.trim());
  const { recommendations } = await askForObject(ctx, job, question, schema, (reply) =>
    reply.recommendations.some(isBlank) ? "A recommendation had an empty field." : null,
  );
  if (recommendations.length > 0 && recommendations.every(isBlank)) throw new Trouble("malformed");
  return recommendations
    .filter((item) => !isBlank(item))
    .map(({ title, reason, action, risk }) => ({
      ...{ topic: sameness(title), risk, title: clipLine(title, 160) },
      ...{ reason: clipLine(reason, 800), action: clipLine(action, 800) },
    }));
}

/** Returns how many are pending now. One that is made again word for word keeps its row. */
async function replacePending(
  w: Write,
  given: Advice[],
  agentId: string | null,
  { figures, description }: Case,
): Promise<number> {
  const settled = new Set((await recentlyDecided(w)).flatMap(({ topic, title }) => [topic, sameness(title)]));
  const fresh = given
    .filter(({ topic }, i) => !settled.has(topic) && given.findIndex((other) => other.topic === topic) === i)
    .sort((a, b) => RISKS.indexOf(a.risk) - RISKS.indexOf(b.risk))
    .slice(0, MAX_PENDING);
  const kept: number[] = [];
  // They are listed newest first.
  for (const item of fresh.reverse()) {
    const where = { ...item, agentId, status: "pending", sample: figures.sample } as const;
    const flagged = findUnknownAmounts(
      [item.title, item.reason, item.action].join("\n"),
      figures,
      description,
    );
    const same = await w.db.recommendation.findFirst({ where });
    const { seq } = same
      ? await w.db.recommendation.update({ where: { seq: same.seq }, data: { flagged } })
      : await w.db.recommendation.create({ data: { ...where, flagged, createdAt: w.now } });
    kept.push(seq);
  }
  await w.db.recommendation.deleteMany({ where: { status: "pending", seq: { notIn: kept } } });
  return kept.length;
}
