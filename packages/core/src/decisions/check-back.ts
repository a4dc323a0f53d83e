// On a resolution's date the owner says how it turned out, and the agents are scored on it.
import { Outcome, type Resolution } from "@jarvis/db";
import { z } from "zod";
import { scheduleCheckBack } from "../board/debate/close.ts";
import { checkBackJob } from "../board/debate/jobs.ts";
import { findRound, type Round } from "../board/debate/load.ts";
import { readTurns } from "../board/debate/turn.ts";
import { indexPosts } from "../board/search/post-index.ts";
import type { Context, Reader } from "../context.ts";
import { handleJob, type JobHandler } from "../jobs/define.ts";
import { idInput, LIMITS, textInput } from "../limits.ts";
import { noteOutcome } from "../memory/outcomes.ts";
import { Refusal } from "../refusal.ts";
import { reviewTiers } from "../scoring/tiers.ts";
import { dateIn } from "../settings/settings.ts";
import { noteImpact } from "../tasks/progress.ts";
import { type Write, write } from "../write.ts";
import { judge } from "./judge.ts";

const decisionRef = z.object({ debateId: idInput });

export const answerInput = decisionRef.extend({
  /** Of the motion or the option, not of the verdict: a rejected proposal that was never tried is `not_tried`. */
  outcome: z.enum(Outcome),
  /** The option that was tried. By default, the one that the resolution chose. */
  choice: idInput.optional(),
  note: textInput(LIMITS.note).optional(),
  impacts: z
    .array(z.object({ taskId: idInput, actualImpact: textInput(LIMITS.note) }))
    .max(LIMITS.batch)
    .optional(),
});

/** It can be answered early, and corrected later: a new answer replaces all that the last one scored. */
export function answerCheckBack(ctx: Context, input: z.output<typeof answerInput>): Promise<void> {
  const { debateId, outcome } = input;
  return write(ctx, async (w) => {
    const { round, resolution } = await loadDecision(w, debateId);
    const triedChoice =
      outcome === "not_tried" ? null : optionTried(round, input.choice ?? resolution.choice);
    const unchanged = outcome === resolution.outcome && triedChoice === resolution.triedChoice;
    await w.db.resolution.update({
      where: { debateId },
      data: {
        ...{ outcome, triedChoice, askOn: null },
        ...(input.note !== undefined && { outcomeNote: input.note || null }),
        ...(!unchanged && { outcomeAt: w.now }),
      },
    });
    for (const impact of input.impacts ?? []) await noteImpact(w, round.postId, impact);
    w.emit("decision.answered", round.subject, { title: round.post.title, outcome });
    if (!unchanged) {
      await indexPosts(w, [round.post]);
      await score(w, round, { ...resolution, outcome, triedChoice });
    }
    if (!unchanged || (input.note !== undefined && input.note !== (resolution.outcomeNote ?? "")))
      await noteOutcome(w, round);
  });
}

function optionTried({ options }: Round, choice: string | null): string | null {
  if (choice === null && options.length > 0) throw new Refusal("which_option");
  if (choice !== null && !options.some(({ id }) => id === choice)) throw new Refusal("no_such_option");
  return choice;
}

async function score(w: Write, round: Round, resolution: Resolution): Promise<void> {
  const { debateId, outcome, triedChoice, generation } = resolution;
  await w.db.forecast.deleteMany({ where: { debateId } });
  if (outcome !== "not_tried" && generation !== null) {
    const worked = outcome === "worked";
    const openings = new Map(
      (await readTurns(w, debateId, "opening")).map(({ agentId, said }) => [agentId, said]),
    );
    const calls = judge({ choice: triedChoice, worked }, resolution, round.seats, openings);
    await w.db.forecast.createMany({
      data: calls.map((call) => ({ ...call, debateId, generation, worked, scoredAt: w.now })),
    });
  }
  await reviewTiers(w, [...round.agents.keys()]);
}

export const postponeInput = decisionRef.extend({ days: z.int().min(1).max(365).default(7) });

/** Counts from today, and never brings a check-back forward. */
export function postponeCheckBack(
  ctx: Context,
  { debateId, days }: z.output<typeof postponeInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const { round, resolution } = await loadDecision(w, debateId);
    if (!resolution.askOn) throw new Refusal("no_check_back");
    const until = await dateIn(w, days);
    if (until <= resolution.askOn) return;
    await scheduleCheckBack(w, round, until);
    w.emit("decision.postponed", round.subject, { title: round.post.title, until });
  });
}

async function loadDecision(r: Reader, debateId: string): Promise<{ round: Round; resolution: Resolution }> {
  const round = await findRound(r, debateId);
  if (!round?.resolution?.finalAt) throw new Refusal("decision_not_found");
  return { round, resolution: round.resolution };
}

/** A check-back is due by its date alone. This tells the open pages, and the audit trail, that the day has come. */
export const checkBackHandler: JobHandler = handleJob(checkBackJob, {
  run: (ctx, { debateId, askOn }) =>
    write(ctx, async (w) => {
      const round = await findRound(w, debateId);
      if (round?.resolution?.askOn !== askOn) return;
      // The owner's time zone has moved west since this was scheduled.
      if (askOn > (await dateIn(w, 0))) return scheduleCheckBack(w, round, askOn);
      w.emit("decision.due", round.subject, { title: round.post.title });
    }),
});
