import { DebateMode, DebateStage, Stance } from "@jarvis/db";
import { z } from "zod";
import { optionList } from "../board/debate/shapes.ts";
import type { Reader } from "../context.ts";

const SHOWN = 10;
/** In the order of the list: those that are still being argued, then those that wait. */
const STAGES: DebateStage[][] = [
  ["openings", "rebuttals", "drafting"],
  ["drafted", "waiting"],
];

export const openDebate = z.object({
  postId: z.string(),
  title: z.string(),
  stage: z.enum(DebateStage),
  mode: z.enum(DebateMode),
  paused: z.boolean(),
  closesAt: z.string(),
  seats: z.array(
    z.object({
      agentId: z.string(),
      stance: z.enum(Stance).nullable(),
      /** The text of the option that it backs. */
      choice: z.string().nullable(),
      position: z.string().nullable(),
      absent: z.boolean(),
    }),
  ),
});
type OpenDebate = z.output<typeof openDebate>;

/** The open rounds that have a panel. */
export async function readOpenDebates(r: Reader): Promise<OpenDebate[]> {
  const found: OpenDebate[] = [];
  for (const stages of STAGES) {
    const rounds = await r.db.debate.findMany({
      where: { stage: { in: stages }, seats: { some: {} } },
      orderBy: [{ startedAt: "desc" }, { post: { seq: "desc" } }],
      take: SHOWN - found.length,
      omit: { evidence: true },
      include: { post: { select: { title: true } }, seats: { orderBy: { seq: "asc" } } },
    });
    for (const { postId, post, stage, mode, pausedAt, closesAt, options, seats } of rounds) {
      const texts = new Map<string | null, string>(
        optionList.parse(options).map(({ id, text }) => [id, text]),
      );
      found.push({
        ...{ postId, title: post.title, stage, mode, paused: pausedAt !== null, closesAt },
        seats: seats.map(({ agentId, stance, choice, position, opening }) => ({
          ...{ agentId, stance, position },
          choice: texts.get(choice) ?? null,
          absent: opening === "absent",
        })),
      });
    }
  }
  return found;
}
