// A room's briefing: its facts, and a model's summary, which is written when the owner opens the room and then kept.
import type { Quote } from "@jarvis/llm";
import { z } from "zod";
import type { Context } from "../../context.ts";
import { askAnew, keptText, needsWriting, readKeptText } from "../../jobs/asked.ts";
import { handleJob, type JobHandler, type JobKind } from "../../jobs/define.ts";
import { dismissFailures } from "../../jobs/watched.ts";
import { hasModel } from "../../models/connections.ts";
import { askForText, type Question } from "../../models/gateway.ts";
import { clip } from "../../text/clip.ts";
import { sha256 } from "../../text/digest.ts";
import { language, LANGUAGE_NAMES } from "../../text/language.ts";
import { write } from "../../write.ts";
import { roomRef, roomSubject } from "../rooms.ts";
import { askOrFail } from "../while-watched.ts";
import { hasPrivateFacts, readFacts, roomFacts } from "./facts.ts";
import { CONCERNS, factQuotes } from "./quotes.ts";

const MAX_SUMMARY = 800;

export const briefingInput = roomRef.extend({ language: language.default("en") });
type BriefingInput = z.output<typeof briefingInput>;

const briefingJob: JobKind<BriefingInput> = { name: "office.briefing", payload: briefingInput };

function digestOf(quotes: Quote[]): string {
  return sha256(JSON.stringify(quotes));
}

export const briefingView = roomFacts.extend({ summary: keptText.nullable() });

/** It never asks a model. A key does not get a summary that was written from more than it may read. */
export async function readBriefing(
  ctx: Context,
  input: BriefingInput,
): Promise<z.output<typeof briefingView>> {
  const facts = await readFacts(ctx, input.room);
  const quotes = await factQuotes(ctx, facts);
  const isShown = quotes.length > 0 && (ctx.actor.kind === "owner" || !hasPrivateFacts(input.room));
  const stored = isShown ? await ctx.db.briefing.findUnique({ where: { room_language: input } }) : null;
  return { ...facts, summary: stored && (await readKeptText(ctx, stored, digestOf(quotes))) };
}

/** Does nothing without a model, in a room that has nothing to tell, or until the facts have changed. */
export async function askForBriefing(ctx: Context, input: BriefingInput): Promise<void> {
  const quotes = await factQuotes(ctx, await readFacts(ctx, input.room));
  await write(ctx, async (w) => {
    if (quotes.length === 0 || !(await hasModel(w))) return;
    const [where, subject] = [{ room_language: input }, roomSubject(input.room)];
    const stored = await w.db.briefing.upsert({ where, create: input, update: {} });
    if (!(await needsWriting(w, stored, digestOf(quotes)))) return;
    const jobKey = await askAnew(w, stored, briefingJob, { subject, payload: input });
    await w.db.briefing.update({ where, data: { jobKey } });
    w.emit("office.briefing_asked", subject, { room: input.room });
  });
}

export const briefingHandler: JobHandler = handleJob(briefingJob, {
  async run(ctx, { room, language }, run) {
    const where = { room, language, jobKey: run.key };
    if ((await ctx.db.briefing.count({ where })) === 0) return;
    const quotes = await factQuotes(ctx, await readFacts(ctx, room));
    const question: Question = {
      ...{ purpose: "briefing", role: "fast", agentId: null, answerTokens: 250 },
      prompt: {
        instructions: `You brief the busy owner of a one-person company on ${CONCERNS[room]}. Write in ${LANGUAGE_NAMES[language]}. Add nothing to the facts.`,
        quotes,
        task: "In two or three plain sentences: what most needs the owner's attention, or that nothing does.",
      },
    };
    const text = await askOrFail(ctx, question, (asked) => askForText(ctx, run, asked));
    await write(ctx, async (w) => {
      const data = {
        text: clip(text, MAX_SUMMARY),
        digest: digestOf(quotes),
        jobKey: null,
        writtenAt: w.now,
      };
      if ((await w.db.briefing.updateMany({ where, data })).count > 0)
        w.emit("office.briefed", run.subject, { room });
    });
  },
  onFailed: (w, { room }) => dismissFailures(w, roomSubject(room)),
});
