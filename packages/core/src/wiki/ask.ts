// The owner's questions. Each stands alone: no answer goes into a later prompt.
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Context, Reader } from "../context.ts";
import { handleJob, type JobHandler, type JobKind } from "../jobs/define.ts";
import { cancelJobs, enqueue } from "../jobs/queue.ts";
import { troubledJob, troubledJobs } from "../jobs/troubled.ts";
import { LIMITS, requiredLine } from "../limits.ts";
import { readConnections } from "../models/connections.ts";
import { Refusal } from "../refusal.ts";
import { write } from "../write.ts";
import { answerFrom, type WikiAnswer, wikiAnswer } from "./answer.ts";
import { WIKI_SUBJECT } from "./follower.ts";
import { retrieve } from "./retrieve.ts";

const PASSAGES = 6;
const RECENT = 10;

const askJob: JobKind<{ id: string }> = { name: "wiki.ask", payload: z.object({ id: z.string() }) };

function jobKey(id: string): string {
  return `wiki-ask:${id}`;
}

export const askWikiInput = z.object({ question: requiredLine(LIMITS.query) });

export function askWiki(ctx: Context, { question }: z.output<typeof askWikiInput>): Promise<{ id: string }> {
  return write(ctx, async (w) => {
    const { id, seq } = await w.db.wikiQuestion.create({ data: { id: nanoid(), question, askedAt: w.now } });
    const where = { seq: { lte: seq - LIMITS.wikiQuestions } };
    const old = await w.db.wikiQuestion.findMany({ where, select: { id: true } });
    if (old.length > 0) await cancelJobs(w, WIKI_SUBJECT, { key: { in: old.map(({ id }) => jobKey(id)) } });
    await w.db.wikiQuestion.deleteMany({ where });
    await enqueue(w, askJob, { key: jobKey(id), subject: WIKI_SUBJECT, payload: { id } });
    w.emit("wiki.asked", WIKI_SUBJECT, { id });
    return { id };
  });
}

export const askWikiHandler: JobHandler = handleJob(askJob, {
  async run(ctx, { id }, run) {
    const asked = await ctx.db.wikiQuestion.findUnique({ where: { id } });
    if (!asked || (asked.answer && wikiAnswer.parse(asked.answer).outcome !== "asking")) return;
    await ctx.wiki.catchUp(ctx);
    const found = await retrieve(ctx, asked.question, {
      signal: run.signal,
      limit: PASSAGES,
      withPrivate: true,
    });
    const providers = await readConnections(ctx);
    const withholds = providers.length > 0 && !providers.some((provider) => provider.private);
    const sources = found.map((source) => ({ ...source, withheld: withholds && source.private === true }));
    const shown = sources.filter(({ withheld }) => !withheld);
    const store = (result: Partial<WikiAnswer>): Promise<void> =>
      write(ctx, async (w) => {
        const answer = { outcome: "asking", text: null, citations: [], dropped: 0, sources, ...result };
        await w.db.wikiQuestion.updateMany({ where: { id }, data: { answer } });
        if (result.outcome) w.emit("wiki.answered", WIKI_SUBJECT, { id });
      });

    if (sources.length === 0) return store({ outcome: "not_found" });
    if (providers.length === 0 || shown.length === 0) return store({ outcome: "passages" });
    // The passages are there to read while the model writes, or if it fails.
    await store({});
    ctx.live.grew(WIKI_SUBJECT);
    await store(await answerFrom(ctx, run, asked.question, shown));
  },
});

export const listedQuestion = z.object({ id: z.string(), question: z.string(), askedAt: z.string() });

export const wikiQuestion = listedQuestion.extend({
  /** Null until the sources have been found. */
  answer: wikiAnswer.nullable(),
  troubledJobs: z.array(troubledJob),
});

export async function readWikiQuestion(
  r: Reader,
  { id }: { id: string },
): Promise<z.output<typeof wikiQuestion>> {
  const asked = await r.db.wikiQuestion.findUnique({ where: { id } });
  if (!asked) throw new Refusal("question_not_found");
  return wikiQuestion.parse({ ...asked, troubledJobs: await troubledJobs(r, { key: jobKey(id) }) });
}

/** Newest first. */
export function recentWikiQuestions(r: Reader): Promise<z.output<typeof listedQuestion>[]> {
  return r.db.wikiQuestion.findMany({
    orderBy: { seq: "desc" },
    take: RECENT,
    omit: { answer: true, seq: true },
  });
}
