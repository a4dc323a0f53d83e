// The shapes in which posts and debates leave the core.
import {
  type Debate,
  DebateMode,
  DebateStage,
  Outcome,
  PostStatus,
  Priority,
  ResearchState,
  type Resolution,
  type Seat,
  Sharing,
  Stance,
  TurnState,
  Verdict,
} from "@jarvis/db";
import { z } from "zod";
import { postSubject } from "../events/types.ts";
import { troubleReason } from "../jobs/trouble.ts";
import type { TroubledJob } from "../jobs/troubled.ts";
import { isStalled } from "./debate/advance.ts";
import { evidenceList, optionList, taskDraftList, textList } from "./debate/shapes.ts";
import { dissenters, tally, tallyView } from "./debate/tally.ts";

export const postFields = z.object({
  id: z.string(),
  title: z.string(),
  type: z.string(),
  priority: z.enum(Priority),
  tags: textList,
  author: z.string(),
  authorName: z.string(),
  status: z.enum(PostStatus),
  sample: z.boolean(),
  automatic: z.boolean(),
  sharing: z.enum(Sharing),
  projectId: z.string().nullable(),
  createdAt: z.string(),
  updatedAt: z.string(),
  editedAt: z.string().nullable(),
  resolvedAt: z.string().nullable(),
});

/** Enough of a post to link to it, and the query for that. */
export const postLink = postFields.pick({ id: true, title: true, sample: true, automatic: true });
export const POST_LINK = { select: { id: true, title: true, sample: true, automatic: true } } as const;

const seatView = z.object({
  agentId: z.string(),
  sceptic: z.boolean(),
  opening: z.enum(TurnState),
  rebuttal: z.enum(TurnState).nullable(),
  stance: z.enum(Stance).nullable(),
  choice: z.string().nullable(),
  position: z.string().nullable(),
  confidence: z.int().nullable(),
  reason: troubleReason.nullable(),
  detail: z.string().nullable(),
});

export const resolutionView = z.object({
  verdict: z.enum(Verdict).nullable(),
  choice: z.string().nullable(),
  summary: z.string(),
  /** It was written elsewhere. It then has no verdict, and `consensus` is its markdown. */
  fromOutside: z.boolean(),
  consensus: z.string().nullable(),
  reasons: textList,
  openPoints: textList,
  expectedOutcome: z.string().nullable(),
  checkOn: z.string().nullable(),
  tasks: taskDraftList,
  draftedAt: z.string(),
  finalAt: z.string().nullable(),
  /** The ids of the agents who dissent. */
  dissent: textList,
  /** Its place in the decision log, once it is final. */
  number: z.int().nullable(),
  /** When the check-back is due, for as long as one is waiting. */
  askOn: z.string().nullable(),
  outcome: z.enum(Outcome).nullable(),
  triedChoice: z.string().nullable(),
  outcomeNote: z.string().nullable(),
  outcomeAt: z.string().nullable(),
});

export function toResolutionView(resolution: Resolution, seats: Seat[]): z.output<typeof resolutionView> {
  return resolutionView.parse({
    fromOutside: resolution.consensus !== null,
    dissent: dissenters(seats, resolution).map((seat) => seat.agentId),
    ...resolution,
  });
}

export const debateView = z.object({
  id: z.string(),
  round: z.int(),
  mode: z.enum(DebateMode),
  stage: z.enum(DebateStage),
  stalled: z.boolean(),
  /** `import` for a round that was held on Jarvis Board. */
  startedBy: z.string(),
  concluding: z.boolean(),
  panelSize: z.int(),
  startedAt: z.string(),
  closesAt: z.string(),
  extraMs: z.number(),
  pausedAt: z.string().nullable(),
  consensusAskedAt: z.string().nullable(),
  options: optionList,
  evidence: evidenceList,
  /** Null unless the owner asked for it. */
  research: z.enum(ResearchState).nullable(),
  seats: z.array(seatView),
  tally: tallyView,
  resolution: resolutionView.nullable(),
});

export function toDebateView(
  debate: Debate & { seats: Seat[]; resolution: Resolution | null },
  troubled: TroubledJob[],
): z.output<typeof debateView> {
  const { seats, resolution } = debate;
  const failed = troubled.filter(
    (job) => job.state === "failed" && job.subject === postSubject(debate.postId),
  );
  return debateView.parse({
    stalled: isStalled(
      debate,
      failed.map((job) => job.kind),
    ),
    tally: tally(seats, optionList.parse(debate.options)),
    ...debate,
    resolution: resolution && toResolutionView(resolution, seats),
  });
}
