// A debate's state machine: openings -> rebuttals -> drafting -> drafted -> closed.
import type { DebateStage } from "@jarvis/db";
import { enqueue } from "../../jobs/queue.ts";
import type { Write } from "../../write.ts";
import { draftChecklistResolution } from "../checklist/review.ts";
import { closeRound } from "./close.ts";
import { draftJob, rebuttalJob } from "./jobs.ts";
import { loadRound, presentAgents, type Round } from "./load.ts";

/** Takes the next step if one is due. Every write that could make one due ends by calling this. */
export async function advance(w: Write, debateId: string): Promise<void> {
  const round = await loadRound(w, debateId);
  const someoneIsSpeaking = round.seats.some(
    (seat) => seat.opening === "pending" || seat.rebuttal === "pending",
  );
  if (round.pausedAt || someoneIsSpeaking) return;

  const hasConsensus = Boolean(round.resolution?.consensus);
  if (round.stage === "openings" && (hasConsensus || !lacksQuorum(round))) {
    const present = presentAgents(round);
    return present.length > 1 ? startRebuttals(w, round, present) : startDraft(w, round);
  }
  if (round.stage === "rebuttals") return startDraft(w, round);
  if (round.stage !== "drafted" || !round.concluding) return;

  const isOutOfDate = !hasConsensus && round.revision > (round.resolution?.readUpTo ?? 0);
  if (isOutOfDate && round.mode === "model") return startDraft(w, round);
  if (isOutOfDate) await draftChecklistResolution(w, round);
  await closeRound(w, await loadRound(w, debateId));
}

type Standing = Pick<Round, "stage" | "concluding" | "seats">;

/** A verdict drafted from a minority would be final before the rest were heard, so only concluding allows it. */
function lacksQuorum({ seats, concluding }: Standing): boolean {
  const present = presentAgents({ seats }).length;
  return present === 0 || (!concluding && present < seats.length / 2);
}

/** Nothing more will happen without the owner: most of the openings failed, or the draft did. */
export function isStalled(debate: Standing, failedJobKinds: string[]): boolean {
  if (debate.stage === "openings")
    return debate.seats.every((seat) => seat.opening !== "pending") && lacksQuorum(debate);
  return debate.stage === "drafting" && failedJobKinds.includes(draftJob.name);
}

async function startRebuttals(w: Write, round: Round, agentIds: string[]): Promise<void> {
  const debateId = round.id;
  await w.db.seat.updateMany({
    where: { debateId, agentId: { in: agentIds } },
    data: { rebuttal: "pending" },
  });
  for (const agentId of agentIds) {
    const key = `debate:${debateId}:rebuttal:${agentId}`;
    await enqueue(w, rebuttalJob, { key, subject: round.subject, payload: { debateId, agentId } });
  }
  await enter(w, round, "rebuttals");
}

async function startDraft(w: Write, round: Round): Promise<void> {
  if (round.resolution?.consensus) {
    await enter(w, round, "drafted");
    return advance(w, round.id);
  }
  const readUpTo = round.revision;
  const key = `debate:${round.id}:draft:${readUpTo}`;
  await enqueue(w, draftJob, { key, subject: round.subject, payload: { debateId: round.id, readUpTo } });
  await enter(w, round, "drafting");
}

async function enter(w: Write, round: Round, stage: DebateStage): Promise<void> {
  await w.db.debate.update({ where: { id: round.id }, data: { stage } });
  w.emit("debate.advanced", round.subject, { title: round.post.title, stage }, "system");
}
