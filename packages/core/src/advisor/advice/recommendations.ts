import { RecommendationStatus } from "@jarvis/db";
import { z } from "zod";
import { DAY, iso } from "../../clock.ts";
import type { Context, Reader } from "../../context.ts";
import { cancelJobs } from "../../jobs/queue.ts";
import { pageInput, pageOf, toPage } from "../../page.ts";
import { Refusal } from "../../refusal.ts";
import { type Write, write } from "../../write.ts";
import { SUBJECT } from "../business.ts";

export const RUN_JOB = "advisor.run";
export const LAST_RUN_SETTING = "advisor.lastRun";
export const MAX_PENDING = 5;
/** What the owner has decided is not recommended again for this long. */
const SETTLED_MS = 30 * DAY;

export const advice = z.object({
  title: z.string().describe("A few words"),
  reason: z.string().describe("One or two sentences, with the figures that show it"),
  action: z.string().describe("What the owner should do next, in one or two sentences"),
  risk: z.enum(["low", "medium", "high"]).describe("The risk to the business if nothing is done"),
});
export type Advice = z.output<typeof advice> & { topic: string };

const recommendation = advice.extend({
  seq: z.int(),
  /** The amounts in its text that are not in the figures, as they are written. */
  flagged: z.array(z.string()),
  /** Null if a rule made it. */
  agentId: z.string().nullable(),
  sample: z.boolean(),
  status: z.enum(RecommendationStatus),
  createdAt: z.string(),
  decidedAt: z.string().nullable(),
});
type Recommendation = z.output<typeof recommendation>;

export const listRecommendationsInput = pageInput.extend({ decided: z.boolean().default(false) });
export const recommendationPage = pageOf(recommendation);

export async function listRecommendations(
  r: Reader,
  { decided, cursor, limit }: z.output<typeof listRecommendationsInput>,
): Promise<z.output<typeof recommendationPage>> {
  const rows = await r.db.recommendation.findMany({
    where: { status: decided ? { not: "pending" } : "pending", seq: { lt: cursor ?? undefined } },
    orderBy: { seq: "desc" },
    take: limit + 1,
  });
  return toPage(z.array(recommendation).parse(rows), limit, ({ seq }) => seq);
}

export function countPending(r: Reader): Promise<number> {
  return r.db.recommendation.count({ where: { status: "pending" } });
}

export function recentlyDecided(
  r: Reader,
): Promise<(Pick<Recommendation, "title" | "status"> & { topic: string })[]> {
  return r.db.recommendation.findMany({ where: { decidedAt: { gte: iso(r.clock.now() - SETTLED_MS) } } });
}

export const decideRecommendationInput = z.object({ seq: z.int(), status: z.enum(["approved", "rejected"]) });

/** The advisor only advises: a decision is recorded, and nothing follows from it. */
export function decideRecommendation(
  ctx: Context,
  { seq, status }: z.output<typeof decideRecommendationInput>,
): Promise<void> {
  return write(ctx, async (w) => {
    const [decided] = await w.db.recommendation.updateManyAndReturn({
      where: { seq, status: "pending" },
      data: { status, decidedAt: w.now },
    });
    if (!decided) throw new Refusal("recommendation_gone");
    w.emit(`advisor.${status}`, SUBJECT, { title: decided.title });
  });
}

/** For when figures that it rests on are taken away. Decisions about the sample go with the sample. */
export async function withdrawAdvice(w: Write, ofSample: boolean): Promise<void> {
  await cancelJobs(w, SUBJECT, { kind: RUN_JOB });
  await w.db.recommendation.deleteMany({ where: ofSample ? { sample: true } : { status: "pending" } });
  await w.db.setting.deleteMany({ where: { key: LAST_RUN_SETTING } });
}
