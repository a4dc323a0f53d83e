import { handleJob, type JobHandler } from "../../jobs/define.ts";
import { write } from "../../write.ts";
import { startConcluding } from "./controls.ts";
import { deadlineJob } from "./jobs.ts";
import { findRound } from "./load.ts";

export const deadlineHandler: JobHandler = handleJob(deadlineJob, {
  run: (ctx, { debateId }) =>
    write(ctx, async (w) => {
      const round = await findRound(w, debateId);
      if (!round || round.stage === "closed" || round.concluding || round.pausedAt || round.closesAt > w.now)
        return;
      await startConcluding(w, round);
    }),
});
