import { type Prisma, sql } from "@jarvis/db";
import { SYNTHESIZER_ID } from "../../agents/roster.ts";
import { execute } from "../../sql.ts";
import type { Write } from "../../write.ts";
import type { Round } from "./load.ts";

export type Draft = Omit<
  Prisma.ResolutionUncheckedCreateInput,
  "debateId" | "draftedAt" | "finalAt" | "forecasts"
>;

/** No agent signs a checklist review's resolution, because none wrote it. */
export function resolutionAuthor({ mode }: Round): string {
  return mode === "model" ? SYNTHESIZER_ID : "system";
}

export async function storeDraft(w: Write, round: Round, draft: Draft): Promise<void> {
  const data = { ...draft, draftedAt: w.now };
  await w.db.resolution.upsert({
    where: { debateId: round.id },
    create: { ...data, debateId: round.id },
    update: data,
  });
  await execute(w, sql`UPDATE Debate SET stage = 'drafted' WHERE id = ${round.id}`);
  w.emit(
    "debate.drafted",
    round.subject,
    { title: round.post.title, mode: round.mode },
    resolutionAuthor(round),
  );
}
