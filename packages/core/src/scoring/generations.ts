// A generation is a stretch of the company's life with one set of personas, so that two can be compared.
import { Tier } from "@jarvis/db";
import { z } from "zod";
import { persona } from "../agents/persona.ts";
import { currentGeneration, readAgents } from "../agents/roster.ts";
import type { Context } from "../context.ts";
import { LIMITS, requiredLine, textInput } from "../limits.ts";
import { countsOf } from "../totals.ts";
import { write } from "../write.ts";
import { readFigures } from "./figures.ts";
import { standingOf } from "./leaderboard.ts";
import { recordOf, total, trackRecord } from "./record.ts";

export const startGenerationInput = z.object({
  name: requiredLine(LIMITS.name),
  notes: textInput(LIMITS.note).default(""),
});

/** Snapshots each agent's persona and lifetime record. Scores go on from where they are. */
export function startGeneration(
  ctx: Context,
  input: z.output<typeof startGenerationInput>,
): Promise<{ number: number }> {
  return write(ctx, async (w) => {
    const number = (await currentGeneration(w)) + 1;
    const figures = await readFigures(w, "all");
    const members = (await readAgents(w))
      .filter(({ firedAt }) => !firedAt)
      .map(({ id, version, tier }) => {
        const { points, forecasts, brier } = standingOf(figures, [id]);
        return { agentId: id, version, tier, points, forecasts, brier };
      });
    await w.db.generation.create({
      data: { ...input, number, startedAt: w.now, members: { createMany: { data: members } } },
    });
    w.emit("agent.generation_started", "generations", { title: input.name });
    return { number };
  });
}

const staffChange = z.object({ agentId: z.string(), reason: z.string().nullable(), at: z.string() });

/** The figures are for the rounds that began in it, whenever their votes and outcomes came. */
export const generationView = trackRecord.extend({
  number: z.int(),
  /** Empty for the first, which the owner did not name. */
  name: z.string(),
  notes: z.string(),
  startedAt: z.string(),
  endedAt: z.string().nullable(),
  members: z.int(),
  hired: z.array(staffChange),
  fired: z.array(staffChange),
  /** Those of its first members whose persona changed during it. */
  edited: z.array(z.string()),
  decided: z.int(),
  worked: z.int(),
  failed: z.int(),
  points: z.int(),
  /** Counted once for each agent that took part. */
  debates: z.int(),
  ownerBest: z.int(),
  ownerWorst: z.int(),
});

/** Newest first. */
export async function listGenerations(ctx: Context): Promise<z.output<typeof generationView>[]> {
  const generations = await ctx.db.generation.findMany({
    orderBy: { number: "desc" },
    include: { members: { select: { agentId: true, version: true } } },
  });
  const changes = await ctx.db.staffChange.findMany({ orderBy: { seq: "asc" } });
  const scores = await ctx.db.scoreTotal.findMany();
  const forecasts = await ctx.db.forecastTotal.findMany();
  const counts = {
    decided: await countsOf(ctx, "decided"),
    worked: await countsOf(ctx, "worked"),
    failed: await countsOf(ctx, "failed"),
  };
  const today = (await readAgents(ctx)).map(({ id, version }) => ({ agentId: id, version }));

  return generations.map(({ members, ...generation }, i) => {
    const its = <T extends { generation: number }>(rows: T[]): T[] =>
      rows.filter((row) => row.generation === generation.number);
    const count = (kind: keyof typeof counts): number => counts[kind].get(String(generation.number)) ?? 0;
    const next = generations[i - 1];
    const owners = its(scores).filter(({ voter }) => voter === "owner");
    return {
      ...generation,
      ...recordOf(its(forecasts)),
      endedAt: next?.startedAt ?? null,
      members: members.length,
      hired: its(changes).filter(({ kind }) => kind === "hired"),
      fired: its(changes).filter(({ kind }) => kind === "fired"),
      edited: (next?.members ?? today)
        .filter(
          ({ agentId, version }) =>
            version > (members.find((was) => was.agentId === agentId)?.version ?? version),
        )
        .map(({ agentId }) => agentId),
      ...{ decided: count("decided"), worked: count("worked"), failed: count("failed") },
      points: total(its(scores), "points"),
      debates: total(its(scores), "debates"),
      ownerBest: total(owners, "best"),
      ownerWorst: total(owners, "worst"),
    };
  });
}

export const snapshotInput = z.object({ number: z.int() });

export const snapshot = z.array(
  z.object({
    agentId: z.string(),
    version: z.int(),
    persona,
    tier: z.enum(Tier),
    points: z.int(),
    forecasts: z.int(),
    brier: z.number().nullable(),
  }),
);

/** The agents as they stood when a generation began, by points. */
export async function readSnapshot(
  ctx: Context,
  { number }: z.output<typeof snapshotInput>,
): Promise<z.output<typeof snapshot>> {
  const members = await ctx.db.generationMember.findMany({
    where: { generation: number },
    orderBy: { points: "desc" },
    include: { persona: true },
  });
  return snapshot.parse(members.map((member) => ({ ...member, persona: member.persona.persona })));
}
