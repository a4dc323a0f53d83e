import { z } from "zod";
import type { JobKind } from "../../jobs/define.ts";

const seatPayload = z.object({ debateId: z.string(), agentId: z.string() });
export type SeatKey = z.output<typeof seatPayload>;

export const openingJob: JobKind<SeatKey> = { name: "debate.opening", payload: seatPayload };
export const rebuttalJob: JobKind<SeatKey> = { name: "debate.rebuttal", payload: seatPayload };

export const researchJob: JobKind<{ debateId: string }> = {
  name: "debate.research",
  payload: z.object({ debateId: z.string() }),
};

export const draftJob: JobKind<{ debateId: string; readUpTo: number }> = {
  name: "debate.draft",
  payload: z.object({ debateId: z.string(), readUpTo: z.int() }),
};

export const deadlineJob: JobKind<{ debateId: string }> = {
  name: "debate.deadline",
  payload: z.object({ debateId: z.string() }),
};

export const replyJob: JobKind<{ commentId: string; agentId: string }> = {
  name: "board.reply",
  payload: z.object({ commentId: z.string(), agentId: z.string() }),
};

export const checkBackJob: JobKind<{ debateId: string; askOn: string }> = {
  name: "decision.check-back",
  payload: z.object({ debateId: z.string(), askOn: z.string() }),
};

/** The jobs that end with their round. An answer that the owner is waiting for does not. */
export const ROUND_JOBS = [
  researchJob.name,
  openingJob.name,
  rebuttalJob.name,
  draftJob.name,
  deadlineJob.name,
];
