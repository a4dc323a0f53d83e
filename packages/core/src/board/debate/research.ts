// What cannot be found in the write that opens a round, and that the openings wait for: what the host's RAG script
// says, and the research that the owner may have asked for.
import { SYNTHESIZER_ID } from "../../agents/roster.ts";
import type { Context } from "../../context.ts";
import { handleJob, type JobHandler, type JobRun } from "../../jobs/define.ts";
import { cancelJobs } from "../../jobs/queue.ts";
import type { Trouble } from "../../jobs/trouble.ts";
import { postponeIfPaused, unlessPaused } from "../../models/paused.ts";
import { askHost } from "../../wiki/host-rag.ts";
import { type Write, write } from "../../write.ts";
import { unshareIfPrivate } from "../sharing.ts";
import { numbered, questionOf } from "./evidence.ts";
import { researchJob } from "./jobs.ts";
import { findRound, type Round } from "./load.ts";
import { askForOpenings } from "./open.ts";
import type { Unnumbered } from "./shapes.ts";

/** It is in no team, and so has every tool, and it takes no side on a panel. */
export const RESEARCHER_ID = SYNTHESIZER_ID;

/** Passed in, because the tools are built on the board. */
export type Researcher = (ctx: Context, run: JobRun, round: Round) => Promise<Unnumbered[]>;

export function researchHandler(research: Researcher): JobHandler {
  return handleJob(researchJob, {
    async run(ctx, { debateId }, run) {
      const round = await findRound(ctx, debateId);
      if (!round) return;
      await postponeIfPaused(ctx, null);
      // Stored at once, so that it outlasts a research that fails.
      const passages = await askHost(ctx, questionOf(round.post), run);
      await write(ctx, (w) => addEvidence(w, debateId, passages));

      // Research fails rather than hold the panel up, but while all are paused the panel waits anyway.
      const found =
        round.research === "pending" ? await unlessPaused(ctx, null, () => research(ctx, run, round)) : [];
      await write(ctx, async (w) => {
        await addEvidence(w, debateId, found);
        await begin(w, debateId);
      });
    },
    onFailed: (w, { debateId }, trouble) => begin(w, debateId, trouble),
  });
}

async function addEvidence(w: Write, debateId: string, found: Unnumbered[]): Promise<void> {
  const round = await findRound(w, debateId);
  // A second run must not add again what the first has numbered.
  if (round?.stage !== "openings" || round.evidence.some(({ kind }) => kind === found[0]?.kind)) return;
  const evidence = numbered([...round.evidence, ...found]);
  await w.db.debate.update({ where: { id: debateId }, data: { evidence } });
  await unshareIfPrivate(w, { ...round, evidence });
}

async function begin(w: Write, debateId: string, trouble?: Trouble): Promise<void> {
  const round = await findRound(w, debateId);
  if (round?.stage !== "openings") return;
  if (round.research === "pending") await endResearch(w, round, trouble);
  await askForOpenings(
    w,
    round,
    round.seats.map(({ agentId }) => agentId),
  );
}

async function endResearch(w: Write, { id, subject, post }: Round, trouble?: Trouble): Promise<void> {
  await w.db.debate.update({
    where: { id },
    data: {
      research: trouble ? "failed" : "done",
      researchReason: trouble?.reason,
      researchDetail: trouble?.detail,
    },
  });
  if (!trouble) return w.emit("debate.researched", subject, { title: post.title }, RESEARCHER_ID);
  // The panel opens without it, so there is nothing to retry.
  await cancelJobs(w, subject, { kind: researchJob.name });
  w.emit("debate.research_failed", subject, { title: post.title, reason: trouble.reason }, RESEARCHER_ID);
}
