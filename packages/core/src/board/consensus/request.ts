// Jarvis Board's scripts ask for a consensus, and another script of theirs writes it with a model of its own.
import { transaction } from "@jarvis/db";
import { fitPrompt } from "@jarvis/llm";
import { z } from "zod";
import type { Context, Reader } from "../../context.ts";
import { idInput } from "../../limits.ts";
import { Refusal } from "../../refusal.ts";
import { write } from "../../write.ts";
import { commentQuotes, postQuote } from "../debate/briefing.ts";
import { latestRound, loadRound, type Round } from "../debate/load.ts";
import type { PostInput } from "../load-post.ts";

const MAX_WAITING = 10;
const PROMPT_TOKENS = 60_000;

export function askForConsensus(ctx: Context, { postId }: PostInput): Promise<void> {
  return write(ctx, async (w) => {
    const round = await latestRound(w, postId);
    if (!(await w.db.comment.findFirst({ where: { postId, deletedAt: null }, select: { id: true } })))
      throw new Refusal("no_comments");
    if (round.resolution?.outcome) throw new Refusal("outcome_recorded");
    if (round.consensusAskedAt) return;
    await w.db.debate.update({ where: { id: round.id }, data: { consensusAskedAt: w.now } });
    w.emit("debate.consensus_asked", round.subject, { title: round.post.title });
  });
}

export const consensusRequestsInput = z.object({ postId: idInput.optional() });
export const consensusRequest = z.object({
  postId: z.string(),
  title: z.string(),
  system: z.string(),
  prompt: z.string(),
});
type ConsensusRequest = z.output<typeof consensusRequest>;

/** The ten that have waited longest. */
export async function consensusRequests(
  ctx: Context,
  { postId }: z.output<typeof consensusRequestsInput>,
): Promise<ConsensusRequest[]> {
  return transaction(ctx.db, async (db) => {
    const r = { ...ctx, db };
    const rounds = await db.debate.findMany({
      where: {
        postId,
        consensusAskedAt: { gt: "" },
        OR: [{ resolution: null }, { resolution: { outcome: null } }],
      },
      orderBy: { consensusAskedAt: "asc" },
      take: MAX_WAITING,
      select: { id: true },
    });
    const requests: ConsensusRequest[] = [];
    for (const { id } of rounds) requests.push(await requestFor(r, await loadRound(r, id)));
    return requests;
  });
}

async function requestFor(r: Reader, { id, post }: Round): Promise<ConsensusRequest> {
  const comments = await r.db.comment.findMany({ where: { postId: post.id }, orderBy: { seq: "asc" } });
  const panel = comments
    .filter(({ kind, debateId }) => debateId === id && (kind === "opening" || kind === "rebuttal"))
    .map(({ authorName, content }) => `${authorName}: ${content}`);
  const quotes = [
    postQuote(post),
    { label: "the panel", text: panel.join("\n\n") },
    ...commentQuotes(comments, "comments"),
  ];
  const fitted = fitPrompt(
    {
      instructions:
        "You write the resolutions of a one-person company's advisory board. Write in the language of the post. Invent no facts, and keep every dissent.",
      quotes: quotes
        .filter(({ text }) => text)
        .map(({ label, text }) => ({ label, text: r.scrubber.scrub(text) })),
      task: `Write the resolution in markdown, with the headings "### Summary" (one sentence), "### Agreed" and "### Dissent and risks".
Then list the work that follows from it under "### HIGH", "### MEDIUM" and "### LOW". Keep those three words in English. Write each task as "- [ ] **Its title**", with what to do and how to tell that it is done on the lines below.`,
    },
    PROMPT_TOKENS,
  );
  if (!fitted) throw new Error("The instructions alone are longer than the prompt may be.");
  return { postId: post.id, title: post.title, system: fitted.system, prompt: fitted.user };
}
