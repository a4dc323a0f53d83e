import { DebateMode, DebateStage, type Prisma, Stance } from "@jarvis/db";
import { z } from "zod";
import { optionList } from "../board/debate/shapes.ts";
import type { Reader } from "../context.ts";
import { readSettings } from "../settings/settings.ts";

const SHOWN = 10;
const ARGUED: DebateStage[] = ["openings", "rebuttals", "drafting"];
/** In the order of the list: those that are being argued now, then those that wait. */
const GROUPS: Prisma.DebateWhereInput[] = [
  { stage: { in: ARGUED }, pausedAt: null },
  { OR: [{ stage: { in: ["drafted", "waiting"] } }, { stage: { in: ARGUED }, pausedAt: { not: null } }] },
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
      /** The option that it backs, whose id is a letter or a number. */
      choice: z.object({ id: z.string(), text: z.string() }).nullable(),
      position: z.string().nullable(),
      absent: z.boolean(),
    }),
  ),
});
type OpenDebate = z.output<typeof openDebate>;

/** The open rounds that have a panel. */
export async function readOpenDebates(r: Reader): Promise<OpenDebate[]> {
  const { agentsPaused } = await readSettings(r);
  const found: OpenDebate[] = [];
  for (const group of GROUPS) {
    const rounds = await r.db.debate.findMany({
      where: { ...group, seats: { some: {} } },
      orderBy: [{ startedAt: "desc" }, { post: { seq: "desc" } }],
      take: SHOWN - found.length,
      omit: { evidence: true },
      include: { post: { select: { title: true } }, seats: { orderBy: { seq: "asc" } } },
    });
    for (const { postId, post, stage, mode, pausedAt, closesAt, options, seats } of rounds) {
      const offered = optionList.parse(options);
      found.push({
        ...{ postId, title: post.title, stage, mode, paused: agentsPaused || pausedAt !== null, closesAt },
        seats: seats.map(({ agentId, stance, choice, position, opening }) => ({
          ...{ agentId, stance, position },
          choice: offered.find(({ id }) => id === choice) ?? null,
          absent: opening === "absent",
        })),
      });
    }
  }
  return found;
}
