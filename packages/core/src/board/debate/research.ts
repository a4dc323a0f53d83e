// The host's RAG script is a program, so it cannot be asked in the write that opens a round. The openings wait for it.
import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { askHost } from "../../wiki/host-rag.ts";
import { type Write, write } from "../../write.ts";
import { unshareIfPrivate } from "../sharing.ts";
import { numbered, questionOf } from "./evidence.ts";
import { researchJob } from "./jobs.ts";
import { findRound } from "./load.ts";
import { askForOpenings } from "./open.ts";
import type { Unnumbered } from "./shapes.ts";

export const researchHandler: JobHandler = handleJob(researchJob, {
  async run(ctx, { debateId }, { signal }) {
    const round = await findRound(ctx, debateId);
    if (!round) return;
    const found = await askHost(ctx, questionOf(round.post), { signal });
    await write(ctx, (w) => begin(w, debateId, found));
  },
  onFailed: (w, { debateId }) => begin(w, debateId, []),
});

async function begin(w: Write, debateId: string, found: Unnumbered[]): Promise<void> {
  const round = await findRound(w, debateId);
  // A second run must not change what the first has numbered.
  if (round?.stage !== "openings" || round.evidence.some(({ kind }) => kind === "host")) return;
  const evidence = numbered([...round.evidence, ...found]);
  await w.db.debate.update({ where: { id: debateId }, data: { evidence } });
  await unshareIfPrivate(w, { ...round, evidence });
  await askForOpenings(
    w,
    round,
    round.seats.map(({ agentId }) => agentId),
  );
}
