import { z } from "zod";
import { SYNTHESIZER_ID } from "../../agents/roster.ts";
import type { Context, Reader } from "../../context.ts";
import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { LIMITS } from "../../limits.ts";
import { recalling } from "../../memory/recall.ts";
import { askForObject } from "../../models/gateway.ts";
import { dateIn } from "../../settings/settings.ts";
import { clip, clipLine } from "../../text/clip.ts";
import { write } from "../../write.ts";
import { advance } from "./advance.ts";
import { Citations } from "./citations.ts";
import { draftJob } from "./jobs.ts";
import { agentIn, findRound, presentAgents, type Round } from "./load.ts";
import { Masks } from "./masks.ts";
import { type Draft, storeDraft } from "./store-draft.ts";
import { resolutionPrompt, type ResolutionReply, resolutionSchema } from "./synthesis-prompt.ts";
import { whileTyping } from "./typing.ts";

const MAX_TASKS = 8;
const MAX_REASONS = 6;

async function toDraft(
  ctx: Context,
  round: Round,
  masks: Masks,
  reply: ResolutionReply,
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
    checkOn: await dateIn(ctx, days),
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
      where: { debateId, kind: { in: ["comment", "reply"] }, deletedAt: null },
      orderBy: { seq: "asc" },
    });
    const masks = new Masks(
      debateId,
      SYNTHESIZER_ID,
      presentAgents(round).map((id) => agentIn(round, id)),
    );
    const asked = await resolutionPrompt(ctx, round, masks, comments);
    const prompt = await recalling(ctx, { id: SYNTHESIZER_ID }, asked, round.post);

    await whileTyping(ctx, run, { agentId: SYNTHESIZER_ID }, async ({ agentId, onStart }) => {
      const question = { purpose: "resolution", role: "reasoning", answerTokens: 1500, prompt } as const;
      const reply = await askForObject(ctx, run, { ...question, agentId, onStart }, resolutionSchema(round));
      const draft = await toDraft(ctx, round, masks, reply);
      await write(ctx, async (w) => {
        if (!(await roundIfWanted(w))) return;
        await storeDraft(w, round, { ...draft, readUpTo: round.revision });
        await advance(w, debateId);
      });
    });
  },
});
