import { type Comment, Priority } from "@jarvis/db";
import type { Prompt, Quote } from "@jarvis/llm";
import { z } from "zod";
import { SYNTHESIZER_ID } from "../../agents/roster.ts";
import type { Context, Reader } from "../../context.ts";
import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { LIMITS } from "../../limits.ts";
import { askForObject } from "../../models/gateway.ts";
import { readSettings, startOfToday } from "../../settings/settings.ts";
import { clip, clipLine } from "../../text/clip.ts";
import { write } from "../../write.ts";
import { advance } from "./advance.ts";
import { briefing, HOUSE_RULES, motion } from "./briefing.ts";
import { Citations } from "./citations.ts";
import { draftJob } from "./jobs.ts";
import { findRound, type Round } from "./load.ts";
import { Masks } from "./masks.ts";
import { statementRecord, tallyLines } from "./records.ts";
import type { TaskDraft } from "./shapes.ts";
import { type Draft, storeDraft } from "./store-draft.ts";
import { prose, readTurns, wholeNumber } from "./turn.ts";
import { whileTyping } from "./typing.ts";

const MAX_TASKS = 8;
const MAX_REASONS = 6;

interface Reply {
  reasons: string[];
  verdict: string;
  summary: string;
  expectedOutcome: string;
  checkInDays: number;
  tasks: TaskDraft[];
}

function verdictsOf({ options }: Round): string[] {
  return [...(options.length > 0 ? options.map(({ id }) => `option ${id}`) : ["adopt"]), "reject", "defer"];
}

function replySchema(round: Round): z.ZodType<Reply> {
  return z.object({
    reasons: z.array(prose),
    verdict: z.enum(verdictsOf(round)),
    summary: prose,
    expectedOutcome: prose,
    checkInDays: wholeNumber,
    tasks: z.array(
      z.object({ title: prose, detail: z.string(), doneWhen: prose, priority: z.enum(Priority) }),
    ),
  });
}

function resolutionPrompt(round: Round, quotes: Quote[]): Prompt {
  return {
    instructions: `You write the resolutions of a one-person company's advisory board. Weigh the arguments, not the head count: a minority can be right. What the owner says of the company's own facts outweighs a panelist's guess. Leave out the tally and the list of dissenters, which are added for you. ${HOUSE_RULES}`,
    quotes,
    task: `${motion(round)}
Write the resolution as a JSON object:
- reasons: 2 to 4 sentences that decide it, one of them answering the strongest objection
- verdict: one of ${verdictsOf(round)
      .map((verdict) => `"${verdict}"`)
      .join(", ")}. Defer only if a named fact must be found first
- summary: the decision, in one or two sentences
- expectedOutcome: what will be observably true if this was right
- checkInDays: in how many days that can be checked
- tasks: 0 to 5 pieces of work that follow from the verdict, each with a title, a detail, a doneWhen that can be checked, and a priority (urgent, high, medium or low)`,
  };
}

async function debateQuotes(r: Reader, round: Round, masks: Masks, comments: Comment[]): Promise<Quote[]> {
  const turns = [...(await readTurns(r, round.id, "opening")), ...(await readTurns(r, round.id, "rebuttal"))];
  const saidBy = (id: string): string[] =>
    turns.filter((turn) => turn.agentId === id).map(({ said }) => statementRecord(round, said));
  const speaker = ({ author, kind }: Comment): string =>
    author === "owner" ? "The owner" : kind === "reply" ? "A board member, in answer" : "An outside agent";
  return [
    ...[...masks.agents].map(([letter, id]) => ({
      label: `panelist @${letter}`,
      text: masks.hide(saidBy(id).join("\n\nAfter reading the others:\n")),
    })),
    { label: "final positions", text: tallyLines(round).join("\n") },
    { label: "comments", text: masks.hide(comments.map((c) => `${speaker(c)}: ${c.content}`).join("\n\n")) },
  ].filter((quote) => quote.text);
}

async function toDraft(
  ctx: Context,
  round: Round,
  masks: Masks,
  reply: Reply,
): Promise<Omit<Draft, "readUpTo">> {
  const citations = new Citations(round.evidence);
  const tidy = (text: string): string => masks.reveal(citations.clean(text));
  const option = round.options.find(({ id }) => reply.verdict === `option ${id}`);
  const days = Math.min(Math.max(Math.round(reply.checkInDays), 1), 365);
  return {
    verdict: option ? "option" : z.enum(["adopt", "reject", "defer"]).parse(reply.verdict),
    choice: option?.id ?? null,
    summary: clipLine(tidy(reply.summary), 800),
    reasons: reply.reasons.slice(0, MAX_REASONS).map((reason) => clipLine(tidy(reason), 800)),
    openPoints: [],
    expectedOutcome: clipLine(tidy(reply.expectedOutcome), 800),
    checkOn: startOfToday(ctx, await readSettings(ctx))
      .plus({ days })
      .toISODate(),
    tasks: reply.tasks.slice(0, MAX_TASKS).map((task) => ({
      title: clipLine(tidy(task.title), LIMITS.title),
      detail: clip(tidy(task.detail), LIMITS.taskDetail),
      doneWhen: clipLine(tidy(task.doneWhen), LIMITS.note),
      priority: task.priority,
    })),
  };
}

export const draftHandler: JobHandler = handleJob(draftJob, {
  async run(ctx, { debateId, readUpTo }, run) {
    const roundIfWanted = async (r: Reader): Promise<Round | null> => {
      const found = await findRound(r, debateId);
      return found?.stage === "drafting" && (found.resolution?.readUpTo ?? -1) < readUpTo ? found : null;
    };
    const round = await roundIfWanted(ctx);
    if (!round) return;
    const comments = await ctx.db.comment.findMany({
      where: { debateId, kind: { in: ["comment", "reply"] } },
      orderBy: { seq: "asc" },
    });
    const present = round.seats.filter((seat) => seat.opening === "done").map((seat) => seat.agentId);
    const masks = new Masks(debateId, SYNTHESIZER_ID, present);
    const quotes = [...(await briefing(ctx, round)), ...(await debateQuotes(ctx, round, masks, comments))];

    await whileTyping(ctx, run, { agentId: SYNTHESIZER_ID }, async ({ agentId, onStart }) => {
      const prompt = resolutionPrompt(round, quotes);
      const question = {
        purpose: "resolution",
        role: "reasoning",
        answerTokens: 1500,
        prompt,
        agentId,
        onStart,
      } as const;
      const draft = await toDraft(
        ctx,
        round,
        masks,
        await askForObject(ctx, run, question, replySchema(round)),
      );
      await write(ctx, async (w) => {
        if (!(await roundIfWanted(w))) return;
        await storeDraft(w, round, { ...draft, readUpTo: comments.at(-1)?.seq ?? 0 });
        await advance(w, debateId);
      });
    });
  },
});
