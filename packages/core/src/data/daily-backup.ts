import path from "node:path";
import { z } from "zod";
import { iso } from "../clock.ts";
import type { Context } from "../context.ts";
import { handleJob, type JobKind } from "../jobs/define.ts";
import { cancelJobs, enqueue } from "../jobs/queue.ts";
import { Trouble } from "../jobs/trouble.ts";
import { readSettings, startOfToday } from "../settings/settings.ts";
import { write } from "../write.ts";
import { backUp } from "./back-up.ts";

const SUBJECT = "data";
/** In the owner's time zone. */
const HOUR_OF_DAY = 4;

const backupJob: JobKind<Record<string, never>> = { name: "data.backup", payload: z.object({}) };

/** Makes sure that the next one is due. One that fell due while the server was stopped is still there, and runs now. */
export function scheduleDailyBackup(ctx: Context): Promise<void> {
  return write(ctx, async (w) => {
    const today = startOfToday(w, await readSettings(w)).set({ hour: HOUR_OF_DAY });
    const next =
      today.toMillis() > w.clock.now() ? today : today.plus({ days: 1 }).set({ hour: HOUR_OF_DAY });
    const dueAt = iso(next.toMillis());
    if (await w.db.job.findFirst({ where: { subject: SUBJECT, state: "pending", dueAt } })) return;
    // The slot alone would not do as the key: after a clock has been set back, a slot comes round again.
    await enqueue(w, backupJob, { key: `backup:${dueAt}:${w.now}`, subject: SUBJECT, payload: {}, dueAt });
  });
}

export const dailyBackupHandler = handleJob(backupJob, {
  async run(ctx, _payload, { key }) {
    // First, so that tomorrow's does not depend on today's.
    await scheduleDailyBackup(ctx);
    const request = { dataDir: ctx.env.DATA_DIR, kind: "daily", now: ctx.clock.now() } as const;
    const { file, leftOut } = await backUp(request).catch((error: unknown) => {
      throw new Trouble("backup", (error as Error).message);
    });
    await write(ctx, async (w) => {
      // Earlier failures no longer need the owner.
      await cancelJobs(w, SUBJECT, { kind: backupJob.name, key: { not: key }, reason: { not: null } });
      w.emit("data.backed_up", SUBJECT, { file: path.basename(file) });
    });
    if (leftOut.length > 0) throw new Trouble("left_out", leftOut.join(", "));
  },
});
