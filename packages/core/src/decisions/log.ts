import { Outcome, type Prisma, sql } from "@jarvis/db";
import { z } from "zod";
import { LATEST_ROUND } from "../board/debate/load.ts";
import { optionList } from "../board/debate/shapes.ts";
import { POST_LINK, postLink, resolutionView, toResolutionView } from "../board/views.ts";
import type { Reader } from "../context.ts";
import { pageInput, pageOf, toPage } from "../page.ts";
import { dateIn } from "../settings/settings.ts";
import { selectNumbers } from "../sql.ts";
import { countOf } from "../totals.ts";

export const decision = resolutionView.omit({ reasons: true, openPoints: true, tasks: true }).extend({
  debateId: z.string(),
  round: z.int(),
  post: postLink,
  options: optionList,
  /** A later round has taken its place. */
  superseded: z.boolean(),
  due: z.boolean(),
  /** The agents whose dissent the outcome bore out. */
  rightDissent: z.array(z.string()),
});
export type Decision = z.output<typeof decision>;

export const decisionLogInput = pageInput.extend({
  /** `waiting` is a check-back that is due or still to come. */
  outcome: z.enum([...Object.values(Outcome), "waiting"]).optional(),
});

/** The counts leave out samples. */
export const decisionLog = pageOf(decision).extend({
  counts: z.record(z.enum([...Object.values(Outcome), "decided"]), z.int()),
});

/** Every final resolution, newest first. */
export async function readDecisionLog(
  r: Reader,
  { outcome, cursor, limit }: z.output<typeof decisionLogInput>,
): Promise<z.output<typeof decisionLog>> {
  const before = cursor ?? Number.MAX_SAFE_INTEGER;
  const where =
    outcome === "waiting"
      ? { number: { in: await waitingBefore(r, before, limit + 1) } }
      : { outcome, number: { lt: before } };
  const rows = await readDecisions(r, { where, orderBy: { number: "desc" }, take: limit + 1 });
  const count = (kind: Outcome | "decided"): Promise<number> => countOf(r, kind);
  return {
    ...toPage(rows, limit, ({ number }) => number ?? 0),
    counts: {
      decided: await count("decided"),
      worked: await count("worked"),
      failed: await count("failed"),
      not_tried: await count("not_tried"),
    },
  };
}

/** Through the index of the few that wait, where the planner would go through the numbers of them all. */
function waitingBefore(r: Reader, before: number, limit: number): Promise<number[]> {
  return selectNumbers(
    r,
    sql`SELECT number AS n FROM Resolution INDEXED BY Resolution_askOn_idx
      WHERE askOn > '' AND number < ${before} ORDER BY number DESC LIMIT ${limit}`,
  );
}

/** The longest overdue first. */
export async function dueCheckBacks(r: Reader, take: number): Promise<Decision[]> {
  return readDecisions(r, { where: { askOn: { lte: await dateIn(r, 0) } }, orderBy: { askOn: "asc" }, take });
}

export async function readDecisions(
  r: Reader,
  which: Pick<Prisma.ResolutionFindManyArgs, "where" | "orderBy" | "take">,
): Promise<Decision[]> {
  const rows = await r.db.resolution.findMany({
    ...which,
    include: {
      forecasts: { select: { agentId: true, rightDissent: true } },
      debate: {
        select: {
          round: true,
          options: true,
          seats: true,
          post: { select: { ...POST_LINK.select, debates: LATEST_ROUND } },
        },
      },
    },
  });
  const today = await dateIn(r, 0);
  return rows.map(({ debate, forecasts, ...resolution }) =>
    decision.parse({
      ...toResolutionView(resolution, debate.seats),
      ...debate,
      debateId: resolution.debateId,
      superseded: debate.post.debates[0]?.id !== resolution.debateId,
      due: resolution.askOn !== null && resolution.askOn <= today,
      rightDissent: forecasts.filter(({ rightDissent }) => rightDissent).map(({ agentId }) => agentId),
    }),
  );
}
