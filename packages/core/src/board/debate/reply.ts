import type { Comment } from "@jarvis/db";
import type { Prompt, Quote } from "@jarvis/llm";
import { type Agent, findEmployed } from "../../agents/roster.ts";
import type { Reader } from "../../context.ts";
import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { LIMITS } from "../../limits.ts";
import { recalling } from "../../memory/recall.ts";
import { askForText } from "../../models/gateway.ts";
import { clip } from "../../text/clip.ts";
import { write } from "../../write.ts";
import { addComment } from "../add-comment.ts";
import { briefing, HOUSE_RULES, persona, postQuote } from "./briefing.ts";
import { Citations } from "./citations.ts";
import { replyJob } from "./jobs.ts";
import { findRound } from "./load.ts";
import { whileTyping } from "./typing.ts";

const MAX_EXCHANGE = 8;

function replyPrompt(agent: Agent, quotes: Quote[], exchange: Comment[], question: Comment): Prompt {
  const speaker = ({ author, kind }: Comment): string =>
    author === "owner" ? "the owner" : kind === "comment" ? "an outside agent" : "you";
  return {
    instructions: `${persona(agent)}
The owner has replied to you. Stay in character. Concede a good point, and hold your ground against a weak one. You cannot act or change the record: you only advise. ${HOUSE_RULES} If the owner writes in another language, use theirs.`,
    quotes: [
      ...quotes,
      ...exchange
        .filter(({ deletedAt }) => !deletedAt)
        .map((said) => ({ label: `earlier, from ${speaker(said)}`, text: said.content })),
      { label: "the owner's reply", text: question.content },
    ],
    task: "Answer the owner directly, in plain markdown and at most 120 words.",
  };
}

/** The comments that lead to this one, oldest first. */
async function ancestorsOf(r: Reader, comment: Comment): Promise<Comment[]> {
  const chain: Comment[] = [];
  for (let id = comment.parentId; id && chain.length < MAX_EXCHANGE; id = chain[0]?.parentId ?? null) {
    chain.unshift(await r.db.comment.findUniqueOrThrow({ where: { id } }));
  }
  return chain;
}

export const replyHandler: JobHandler = handleJob(replyJob, {
  async run(ctx, { commentId, agentId }, run) {
    const unanswered = { id: commentId, deletedAt: null, replies: { none: { kind: "reply" } } } as const;
    const question = await ctx.db.comment.findFirst({ where: unanswered, include: { post: true } });
    const agent = await findEmployed(ctx, agentId);
    if (!question || !agent) return;
    const exchange = await ancestorsOf(ctx, question);
    // The round in which the agent spoke, whose evidence its citations refer to.
    const spokeIn = exchange[0]?.debateId;
    const round = spokeIn ? await findRound(ctx, spokeIn) : null;
    const quotes = round ? await briefing(ctx, round, agentId) : [postQuote(question.post)];
    const prompt = await recalling(ctx, agent, replyPrompt(agent, quotes, exchange, question), question.post);

    await whileTyping(ctx, run, { agentId, parentId: commentId }, async (marks) => {
      const text = await askForText(ctx, run, {
        purpose: "reply",
        role: "fast",
        answerTokens: 500,
        prompt,
        ...marks,
      });
      await write(ctx, async (w) => {
        if ((await w.db.comment.count({ where: unanswered })) === 0) return;
        await addComment(w, question.post, {
          debateId: question.debateId,
          parentId: commentId,
          kind: "reply",
          author: agentId,
          authorName: agent.name,
          content: clip(new Citations(round?.evidence ?? []).clean(text), LIMITS.agentComment),
        });
      });
    });
  },
});
